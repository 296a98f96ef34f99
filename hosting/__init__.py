"""Running the bot on a machine: its settings, its command line, and tools for operators."""

VERSION = "0.2.0"


class Problem(Exception):
    """The one error that is meant for the operator.

    Its text is one line that names the setting at fault and the way out, and holds no secret.
    """
