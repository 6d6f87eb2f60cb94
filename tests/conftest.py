import os

from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["RINGSIDE_PHONES_ADDRESS"] = "127.0.0.1:0"  # no test listens on a real network

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")
