"""How things stand, in the lines that the table and the hand share."""

from collections.abc import Iterator

from cogs.mouches import cards
from cogs.mouches.story import MouchesScene, contents
from engine.mouches.cards import ROUNDS
from engine.mouches.count import ranked
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def heading(scene: MouchesScene) -> str:
    view, words = scene.view, scene.words
    card = cards.title(words, view.card)
    line = words("round", number=view.turn, rounds=ROUNDS, card=card)
    return f"### {line}\n{cards.effect(words, view.card)}"


def seats(scene: MouchesScene) -> str:
    """A short line for each seat, callers in order. As calls come in, no line is added."""
    view = scene.view
    called = [call.seat for call in view.calls]
    order = view.call_order if view.phase is Phase.CALL else ()
    listed = dict.fromkeys([*called, *order, *range(len(view.players))])
    return "\n".join([*(_seat(scene, seat) for seat in listed), *_small_print(scene)])


def standings(scene: MouchesScene) -> str:
    """The final ranking, with the cards that made each score."""
    view, words = scene.view, scene.words
    assert view.outcome
    lines = [f"### {words('standings')}"]
    for place, seat in sorted((place, seat) for seat, place in enumerate(view.outcome.places)):
        medal = _MEDALS.get(place, "🪰") if view.outcome.winners else "🪰"
        lines.append(f"{medal} {_bold(scene, seat)} · {_holdings(scene, seat)}")
        if pile := [
            f"{cards.name(words, past.card)}\u00a0{cards.worth(words, past.card)}"
            for past in view.rounds
            if past.card.points and seat == (past.victim if past.card.dangerous else past.winner)
        ]:
            lines.append("-# " + ", ".join(pile))
    points = sorted(player.points for player in view.players)
    if view.outcome.winners and points[-1] == points[-2]:
        lines.append(words("level-shared" if len(view.outcome.winners) > 1 else "level-on-points"))
    return "\n".join(lines)


def open_total(view: MouchesView) -> int:
    """The count while Mireille's owner thinks about whistling."""
    return sum(fist.size for fist in view.fists if fist)


def opened(scene: MouchesScene) -> str:
    """What is in the fists while Mireille's owner thinks about whistling."""
    words = scene.words
    return "-# " + " · ".join(
        words("fist-open", name=sitter.name, fist=contents(words, fist))
        if fist
        else words("fist-sprayed", name=sitter.name)
        for sitter, fist in zip(scene.sitters, scene.view.fists, strict=True)
    )


def whistle_stakes(scene: MouchesScene) -> str:
    view, words = scene.view, scene.words
    total, owner = open_total(view), view.awaited[0]
    silent, whistled = (ranked(view.calls, count)[0] for count in (total, total - 1))
    return "\n".join(
        [
            words("whistle-question", total=total, name=scene.sitters[owner].name),
            words("if-whistled", total=total - 1, name=scene.sitters[whistled].name),
            words("if-kept" if silent == owner else "if-lost", name=scene.sitters[silent].name),
        ]
    )


def _seat(scene: MouchesScene, seat: int) -> str:
    view, words, name = scene.view, scene.words, _bold(scene, seat)
    call = next((call.total for call in view.calls if call.seat == seat), None)
    if call is None:
        mark = "💭" if seat in view.awaited else "🖐️" if view.phase is Phase.GIVE else "✊"
        return f"{mark} {name} · {_holdings(scene, seat)}"
    return f"📣 {words('calls', name=name, call=call)} · {_holdings(scene, seat)}"


def _small_print(scene: MouchesScene) -> Iterator[str]:
    words = scene.words
    for sitter, player in zip(scene.sitters, scene.view.players, strict=True):
        if player.mireille:
            yield "-# " + words("holds-mireille", name=sitter.name, whistles=player.whistles)
        if player.charges:
            yield "-# " + words("holds-spray", name=sitter.name, charges=player.charges)
    yield "-# " + words("reserve", flies=scene.view.reserve)


def _holdings(scene: MouchesScene, seat: int) -> str:
    player = scene.view.players[seat]
    flies = scene.words("flies", flies=player.flies)
    return f"{points(scene, seat)} · {flies}{' + 🎀' if player.mireille else ''}"


def points(scene: MouchesScene, seat: int) -> str:
    score = scene.view.players[seat].points
    return scene.words("points", score=str(score).replace("-", "−"), size=abs(score))


def _bold(scene: MouchesScene, seat: int) -> str:
    return f"**{scene.sitters[seat].name}**"
