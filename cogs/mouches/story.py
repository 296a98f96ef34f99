"""What happened when the fists opened, in words."""

from collections.abc import Iterator

from cogs.mouches import cards
from cogs.mouches.pictures.cards import signed
from cogs.table.presenter import Scene
from cogs.ui.words import Words
from engine.mouches.state import Fist, Round
from engine.mouches.view import MouchesView

MouchesScene = Scene[MouchesView]


def record(scene: MouchesScene, number: int) -> str:
    view, words = scene.view, scene.words
    past = next((past for past in view.rounds if past.number == number), None)
    card = cards.title(words, past.card if past else view.card)
    heading = words("record-heading", number=number, card=card)
    return f"{heading} · {told(scene, past) if past else words('record-stopped')}"


def told(scene: MouchesScene, past: Round) -> str:
    """The result and all that came of it, over a line of fists and calls."""
    sentences = [*_verdict(scene, past), *_consequences(scene, past)]
    return f"{' '.join(sentences)}\n-# {' · '.join(_plays(scene, past))}"


def recalled(scene: MouchesScene, past: Round) -> str:
    """One small line, which cannot be taken for the round in play."""
    name, deed = scene.sitters[past.winner].name, _deed(scene, past)
    return "-# " + scene.words("recalled", total=past.total, name=name, deed=deed)


def _plays(scene: MouchesScene, past: Round) -> list[str]:
    """Each fist and its call, in the order of the calls."""
    return [
        scene.words(
            "play-sprayed" if call.seat in past.sprayed else "play",
            name=scene.sitters[call.seat].name,
            fist=contents(scene.words, past.fists[call.seat]),
            call=call.total,
        )
        for call in past.calls
    ]


def contents(words: Words, fist: Fist) -> str:
    return words("fist-with-mireille" if fist.mireille else "fist", flies=fist.flies)


def _verdict(scene: MouchesScene, past: Round) -> Iterator[str]:
    words, name = scene.words, scene.sitters[past.winner].name
    call, miss = past.call_of(past.winner), past.miss(past.winner)
    yield words("total", total=past.total)
    yield words("closest", name=name, call=call, miss=miss, deed=_deed(scene, past))
    if past.tie_broken:
        rivals = [scene.sitters[seat].name for seat in past.ranking[1:] if past.miss(seat) == miss]
        yield words("tie-broken", names=words.join(rivals), count=len(rivals))


def _deed(scene: MouchesScene, past: Round) -> str:
    words = scene.words
    card, points = words(f"card-{past.card}.the"), signed(past.card.points)
    if past.victim is not None:
        return words("gives", card=card, victim=scene.sitters[past.victim].name, points=points)
    if past.card.points > 0:
        return words("scores", card=card, points=points)
    return words("takes", card=card)


def _consequences(scene: MouchesScene, past: Round) -> Iterator[str]:
    words, names = scene.words, [sitter.name for sitter in scene.sitters]
    if past.sprayed:
        sprayer = next(seat for seat, player in enumerate(past.players) if player.charges)
        targets = words.join(names[seat] for seat in past.sprayed)
        yield words("sprayed", name=names[sprayer], names=targets)
    if past.mireille_bettor is not None:
        yield words(f"mireille-{past.mireille_fate}", name=names[past.mireille_bettor])
    if past.refunded:
        exact = words.join(names[seat] for seat in past.refunded)
        yield words("refunded", names=exact, count=len(past.refunded))
    if any(past.babies):
        shares = (
            f"{names[seat]} +{past.babies[seat]}" for seat in past.ranking if past.babies[seat]
        )
        yield words("hatched", shares=", ".join(shares))
    elif past.babies:
        yield words("hatched-none")
