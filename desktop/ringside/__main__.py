import sys
lazy from multiprocessing import freeze_support

from ringside.cli.main import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # a bundle's worker processes start here too
        freeze_support()
    sys.exit(main())
