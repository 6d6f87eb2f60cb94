"""`python -m learning` remakes every file of tactics, and `python -m learning measure` tries them."""

import argparse
import os

# One thread is the fastest for matrices this small, and sums in one order, so that a seed gives one result.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"


def main() -> None:
    from learning import measuring, remaking

    parser = argparse.ArgumentParser(prog="python -m learning", description=__doc__)
    parser.add_argument("job", nargs="?", choices=("learn", "measure"), default="learn")
    parser.add_argument("--only", choices=list(remaking.COURSES), action="append", help="one player; may be repeated")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    job = remaking.remake if arguments.job == "learn" else measuring.measure
    for name in arguments.only or remaking.COURSES:
        job(name, arguments.seed)


if __name__ == "__main__":
    main()
