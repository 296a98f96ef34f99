"""Setting up a game, by rules 1 to 5."""

from collections.abc import Sequence

from msgspec import convert

from engine.chance import Chance
from engine.cluedo import plan
from engine.cluedo.cards import CARDS, ROOMS, SUSPECTS, WEAPONS
from engine.cluedo.history import Turn
from engine.cluedo.state import Mode, Notes, State
from engine.game import Options

SEATS = range(2, len(SUSPECTS) + 1)


def deal(options: Options, characters: Sequence[str], chance: Chance) -> State:
    seats = len(characters)
    if seats not in SEATS or list(characters) != [s for s in SUSPECTS if s in characters]:
        raise ValueError(f"not two to six different suspects in playing order: {characters}")

    secret = chance.fork("deal")
    envelope = (secret.choice(SUSPECTS), secret.choice(WEAPONS), secret.choice(ROOMS))
    pack = secret.shuffled(card for card in CARDS if card not in envelope)
    first = chance.fork("first").below(seats)
    # Dealing backwards from the last to play leaves the extra cards with those who play last.
    hands = (pack[(first - 1 - seat) % seats :: seats] for seat in range(seats))
    return State(
        plan=plan.VERSION,
        mode=convert(options.get("mode", "classic"), Mode),
        notes=convert(options.get("notes", "facts"), Notes),
        characters=tuple(characters),
        envelope=envelope,
        hands=tuple(tuple(sorted(hand, key=CARDS.index)) for hand in hands),
        marks=((),) * seats,
        news=(1,) * seats,
        pawns=dict.fromkeys(SUSPECTS, "hall"),
        weapons=dict(zip(WEAPONS, chance.fork("weapons").shuffled(ROOMS), strict=False)),
        turns=(Turn(first),),
    )
