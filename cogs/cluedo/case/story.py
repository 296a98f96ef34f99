"""The story of a case. It follows from the case's number alone, so it can give nothing away."""

from cogs.cluedo.vocabulary import card_label
from cogs.ui.words import Words
from engine.cluedo.cards import Card

# How many of each the Fluent files hold. Plots outlast any three months, and the other parts
# come round at other rates, so that a plot returns with another occasion.
PLOTS, OCCASIONS, PARTINGS = 93, 23, 3


def title(words: Words, number: int) -> str:
    return words(f"case-plot-{number % PLOTS}")


def opening(words: Words, number: int) -> str:
    victim = words(f"case-plot-{number % PLOTS}.victim")
    return words(f"case-occasion.n{number % OCCASIONS}", victim=victim)


def confession(words: Words, number: int, suspect: Card) -> str:
    return words(
        "case-confession",
        suspect=card_label(words, suspect),
        motive=words(f"case-plot-{number % PLOTS}.motive"),
        parting=words(f"case-parting-{suspect}.n{(number + number // PLOTS) % PARTINGS}"),
    )
