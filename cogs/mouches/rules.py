"""The rules, on one screen."""

from cogs.mouches import cards
from cogs.mouches.illustrations import card_thumbnail
from cogs.ui.screen import Aside, Block, Divider
from cogs.ui.words import Words
from engine.game import Options
from engine.mouches.cards import ROUNDS, STARTING_FLIES, WHISTLES, Card


def rules(words: Words, options: Options) -> list[Block]:
    def listed(among: list[Card]) -> str:
        return " · ".join(f"{cards.title(words, c)} **{cards.worth(words, c)}**" for c in among)

    def explained(card: Card, text: str) -> Aside:
        return Aside(text, card_thumbnail(words, card))

    calling = words(f"rules-calls-{options.get('calls', 'turns')}")
    treats = listed([card for card in Card if card.points > 0])
    dangers = listed([card for card in Card if card.dangerous])
    return [
        words("rules-round", rounds=ROUNDS, flies=STARTING_FLIES, calling=calling),
        Divider(),
        explained(Card.COWPAT, words("rules-treats", cards=treats)),
        explained(Card.SPIDER, words("rules-dangers", cards=dangers)),
        *(
            explained(
                card, f"**{cards.name(words, card)}**\n{words(f'rules-{card}', whistles=WHISTLES)}"
            )
            for card in Card
            if not card.points
        ),
    ]
