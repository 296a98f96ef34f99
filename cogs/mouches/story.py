"""What happened when the fists opened, in sentences that suit text, alt text and pictures alike."""

from collections.abc import Iterator, Sequence

from cogs.ui.text import signed
from cogs.ui.words import Words
from engine.mouches.count import shortfalls
from engine.mouches.rounds import Fist, Round
from engine.mouches.state import HouseRules
from engine.mouches.view import MouchesView

# By seat, in whichever form suits the place.
Names = Sequence[str]


def told(words: Words, names: Names, house: HouseRules, past: Round) -> list[str]:
    """All of a round that has been counted."""
    return [
        *_verdict(words, names, past),
        *plays(words, names, past),
        *gains(words, names, past),
        *incidents(words, names, house, past),
        *_claims(words, names, past),
    ]


def recalled(words: Words, names: Names, past: Round) -> str:
    """One line, which cannot be taken for the round in play."""
    deed = _deed(words, names, past)
    return words("recalled", total=past.total, name=names[past.winner], deed=deed)


def plays(words: Words, names: Names, shown: Round | MouchesView) -> Iterator[str]:
    """Each open fist and its call, in the order of the calls."""
    fists = shown.fists if isinstance(shown, Round) else shown.open_fists
    for call in shown.calls:
        name, fist = names[call.seat], fists[call.seat]
        if fist is None:
            yield words("play-closed", name=name, call=call.total)
        else:
            yield words("play", name=name, fist=contents(words, fist), call=call.total)


def contents(words: Words, fist: Fist) -> str:
    return words("fist-with-mireille" if fist.mireille else "fist", flies=fist.flies)


def incidents(words: Words, names: Names, house: HouseRules, past: Round) -> Iterator[str]:
    """What no number can tell: the spray, Mireille's fate, challenges, and a short reserve."""
    if past.sprayed:
        sprayer = next(seat for seat, player in enumerate(past.players) if player.charges)
        targets = words.join(names[seat] for seat in past.sprayed)
        yield words("sprayed", name=names[sprayer], names=targets)
    if past.mireille_bettor is not None:
        yield words(f"mireille-{past.mireille_fate}", name=names[past.mireille_bettor])
    for seat, target in past.challenges:
        key = "challenge-right" if target in past.liars else "challenge-wrong"
        yield words(key, name=names[seat], target=names[target])
    if short := shortfalls(house, past):
        each = (words("short-of", name=names[seat], flies=flies) for seat, flies in short.items())
        yield words("reserve-dry", shares=words.join(each))


def _verdict(words: Words, names: Names, past: Round) -> Iterator[str]:
    call, miss, deed = past.call_of(past.winner), past.miss(past.winner), _deed(words, names, past)
    yield words("closest", name=names[past.winner], call=call, miss=miss, deed=deed)
    if past.tie_broken:
        rivals = [names[seat] for seat in past.ranking[1:] if past.miss(seat) == miss]
        yield words("tie-broken", names=words.join(rivals), count=len(rivals))


def _deed(words: Words, names: Names, past: Round) -> str:
    card, points = words(f"card-{past.card}.the"), signed(past.card.points)
    if past.victim is not None:
        return words("gives", card=card, victim=names[past.victim], points=points)
    if past.card.points > 0:
        return words("scores", card=card, points=points)
    return words("takes", card=card)


def gains(words: Words, names: Names, past: Round) -> Iterator[str]:
    def listed(shares: Sequence[int]) -> str:
        return ", ".join(f"{names[seat]} +{shares[seat]}" for seat in past.ranking if shares[seat])

    if any(past.refills):
        yield words("refilled", shares=listed(past.refills))
    if past.refunded:
        exact = words.join(names[seat] for seat in past.refunded)
        yield words("refunded", names=exact, count=len(past.refunded))
    if any(past.babies):
        yield words("hatched", shares=listed(past.babies))


def _claims(words: Words, names: Names, past: Round) -> Iterator[str]:
    for seat, claim in past.claims.items():
        key = "claim-false" if seat in past.liars else "claim-true"
        yield words(key, name=names[seat], claim=claim, size=past.fists[seat].size)
