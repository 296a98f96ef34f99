"""Setting up a game, by rules 1 to 5."""

from collections.abc import Iterable, Sequence

from msgspec import convert

from engine.chance import Chance
from engine.cluedo import plan
from engine.cluedo.cards import CARDS, ROOMS, SUSPECTS, WEAPONS, Card, Trio
from engine.cluedo.history import Turn
from engine.cluedo.state import Mode, Notes, Rules, State
from engine.game import Options

SEATS = range(2, len(SUSPECTS) + 1)


def deal(options: Options, characters: Sequence[str], chance: Chance) -> State:
    seats = len(characters)
    if seats not in SEATS or list(characters) != [s for s in SUSPECTS if s in characters]:
        raise ValueError(f"not two to six different suspects in playing order: {characters}")

    envelope, pack = sealed(chance)
    first = chance.fork("first").below(seats)
    # Dealing backwards from the last to play leaves the extra cards with those who play last.
    hands = (pack[(first - 1 - seat) % seats :: seats] for seat in range(seats))
    return State(
        plan=plan.VERSION,
        mode=convert(options.get("mode", "classic"), Mode),
        notes=convert(options.get("notes", "facts"), Notes),
        rules=convert(options.get("rules", "standard"), Rules),
        characters=tuple(characters),
        envelope=envelope,
        hands=tuple(map(in_order, hands)),
        marks=((),) * seats,
        news=(1,) * seats,
        pawns=dict.fromkeys(SUSPECTS, "hall"),
        weapons=dict(zip(WEAPONS, chance.fork("weapons").shuffled(ROOMS), strict=False)),
        turns=(Turn(first),),
    )


def sealed(chance: Chance) -> tuple[Trio, list[Card]]:
    """The envelope, and the other cards shuffled."""
    secret = chance.fork("deal")
    envelope = (secret.choice(SUSPECTS), secret.choice(WEAPONS), secret.choice(ROOMS))
    return envelope, secret.shuffled(card for card in CARDS if card not in envelope)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=CARDS.index))
