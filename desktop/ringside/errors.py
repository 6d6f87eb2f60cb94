"""The errors that Ringside explains to its user; any other exception is a bug."""


class RingsideError(Exception):
    """Its message names the cause, in the user's terms."""


class Malformed(RingsideError):
    """The text cannot be read."""


class Ambiguous(RingsideError):
    """The command could mean more than one thing."""


class Illegal(RingsideError):
    """The rules do not allow this now."""


class BadFile(RingsideError):
    """A file cannot be read or written."""


class Damaged(BadFile):
    """A file can be read, but does not hold what it should."""
