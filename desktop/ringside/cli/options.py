"""What the subcommands' parsers share."""

import argparse

type Commands = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="make the app's rolls repeatable")
