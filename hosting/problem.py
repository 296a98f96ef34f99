"""The one error that is meant for the operator."""


class Problem(Exception):
    """Its text is one line that names the setting at fault and the way out, and holds no secret."""
