import atexit
import gc
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from PySide6.QtGui import QFont

from ringside.ui.shell.application import STYLE_ARGUMENTS
from ringside.ui.workers.collector import collect_if_due

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # offscreen, Qt knows neither where the fonts are nor which is the system's
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
    QFont.insertSubstitution("Sans Serif", "Segoe UI")
# Locks and window places of the tests' data folders, which would otherwise pile up in the home folder.
os.environ["XDG_STATE_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = tempfile.mkdtemp()
atexit.register(shutil.rmtree, os.environ["XDG_STATE_HOME"], ignore_errors=True)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as when the tactics are learnt
os.environ["RINGSIDE_PHONES_ADDRESS"] = "127.0.0.1:0"  # no test listens on a real network

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


gc.disable()  # as in the app: ui/workers/collector.py says why


@pytest.fixture(scope="session")
def qapp_args():
    return ["ringside", *STYLE_ARGUMENTS]


@pytest.fixture(autouse=True)
def _collect_between_tests():
    collect_if_due()
