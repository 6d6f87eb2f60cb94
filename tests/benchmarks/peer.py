"""The `d20` package, against which rolling is timed."""

import sys
from importlib import import_module
from re import _constants, _parser

# Its parser asks for these under names that Python 3.15 has dropped.
sys.modules |= {"sre_parse": _parser, "sre_constants": _constants}
d20 = import_module("d20")
