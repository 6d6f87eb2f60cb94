import atexit
import os
import shutil
import tempfile

from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# Locks and window places of the tests' data folders, which would otherwise pile up in the home folder.
os.environ["XDG_STATE_HOME"] = tempfile.mkdtemp()
atexit.register(shutil.rmtree, os.environ["XDG_STATE_HOME"], ignore_errors=True)
os.environ["RINGSIDE_PHONES_ADDRESS"] = "127.0.0.1:0"  # no test listens on a real network

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")
