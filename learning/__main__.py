"""`python -m learning` remakes every file of tactics, and `python -m learning measure` tries them."""

import argparse
import gc
import os

lazy from learning import measuring, remaking  # numpy reads the setting below as it loads

# One thread is the fastest for matrices this small, and sums in one order, so that a seed gives one result.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


def main() -> None:
    gc.set_threshold(500_000)  # sweeping the tables for garbage costs a tenth of the time
    parser = argparse.ArgumentParser(prog="python -m learning", description=__doc__)
    parser.add_argument("job", nargs="?", choices=("learn", "measure"), default="learn")
    parser.add_argument("--only", choices=list(remaking.COURSES), action="append", help="one player; may be repeated")
    parser.add_argument("--part", choices=list(measuring.PARTS), action="append", help="one kind of measurement")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for name in arguments.only or remaking.COURSES:
        if arguments.job == "learn":
            remaking.remake(name, arguments.seed)
        else:
            measuring.measure(name, arguments.seed, arguments.part or list(measuring.PARTS))


if __name__ == "__main__":
    main()
