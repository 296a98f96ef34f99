"""The controls of a case. They name it by its number, and hold only what their reader chose."""

from cogs.ui.screen import Button, Control, Kind
from cogs.ui.words import Words
from engine.cluedo.case.attempt import Attempt

DAILY, PRACTICE = "daily", "practice"
# Stands for the envelope where a column is named by its seat.
ENVELOPE = "envelope"
# For public messages: it opens the case of the day in private.
OPEN_TODAY = Control(Kind.PUBLIC, "case-open", lasting=True)


def control(verb: str, *arguments: object) -> Control:
    return Control.of(Kind.PERSONAL, f"case-{verb}", *arguments, lasting=True)


def on(attempt: Attempt, verb: str, *arguments: object) -> Control:
    return control(verb, attempt.number, PRACTICE if attempt.practice else DAILY, *arguments)


def button(
    words: Words, attempt: Attempt, verb: str, *arguments: object, first: bool = False
) -> Button:
    """Labelled after its verb. The likeliest of a screen comes `first`."""
    label = words(f"case-button.{verb}")
    return Button(label, on(attempt, verb, *arguments), "primary" if first else "secondary")
