"""The rules that a table plays by, in pages."""

from functools import partial

from cogs.mouches.pictures.cards import gallery
from cogs.mouches.vocabulary import card_name, card_worth
from cogs.ui.screen import Block, Divider, Picture
from cogs.ui.words import Words
from engine.game import Options
from engine.mouches.cards import DANGERS, ROUNDS, STARTING_FLIES, TREATS, WHISTLES, Card
from engine.mouches.state import HOUSE_RULES, rules_name


def rules(words: Words, options: Options) -> list[Block]:
    name, rounds = rules_name(options), options.get("rounds", str(ROUNDS))
    calling = words(f"how-calls-{options.get('calls', 'turns')}")
    scoring = ", ".join(_named(words, card) for card in (*TREATS, *DANGERS))
    return [
        words("how-round", rounds=rounds, flies=STARTING_FLIES, calling=calling),
        Divider(),
        words(f"how-flies-{name}", refill=HOUSE_RULES[name].refill),
        words("how-talk"),
        words("how-end"),
        Divider(),
        Picture("cards.png", scoring, partial(gallery, TREATS, DANGERS), scoring),
        words("how-treats"),
        words("how-dangers"),
        *([] if rounds == str(ROUNDS) else [words("how-short-deck")]),
        Divider(),
        *_specials(words, Card.BABIES, Card.MIREILLE),
        Divider(),
        *_specials(words, Card.SPRAY),
    ]


def _specials(words: Words, *shown: Card) -> list[Block]:
    alt = " ".join(words(f"card-{card}.picture") for card in shown)
    return [
        Picture(f"{shown[0]}.png", alt, partial(gallery, shown)),
        *(words(f"how-{card}", whistles=WHISTLES) for card in shown),
    ]


def _named(words: Words, card: Card) -> str:
    return f"{card_name(words, card)}\u00a0{card_worth(words, card)}"
