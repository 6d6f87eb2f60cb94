"""Every benchmark, or those named: `python3 packaging/run.py bench [NAME ...]`."""

import compileall
import subprocess
import sys

NAMES = ("launch", "table", "window", "records", "printing", "chat", "odds", "tray", "notation", "free_rolls", "phones")

if __name__ == "__main__":
    compileall.compile_dir("desktop", quiet=1)  # or start-up would be timed compiling
    for name in sys.argv[1:] or NAMES:
        print(f"\n{name}", flush=True)
        # Under -m, each of the window's other processes would import the benchmark afresh, and Qt with it.
        run = f"import runpy; runpy.run_module('tests.benchmarks.{name}', run_name='__main__')"
        subprocess.run([sys.executable, "-c", run], check=True)
