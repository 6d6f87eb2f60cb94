import sys

from ringside.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # a bundle's worker processes start here too
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
