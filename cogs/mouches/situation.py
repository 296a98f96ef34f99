"""How things stand, in the lines that the table and the hand share."""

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
    """A line for each seat, and one for the reserve. As calls come in, no line is added."""
    view = scene.view
    if view.phase is Phase.BET:
        lines = [_bettor(scene, seat) for seat in range(len(view.players))]
    elif view.phase is Phase.GIVE:
        lines = [_holdings(scene, seat, _bold(scene, seat)) for seat in range(len(view.players))]
    else:
        called = [call.seat for call in view.calls]
        silent = [seat for seat in view.call_order or view.awaited if seat not in called]
        lines = [_caller(scene, seat) for seat in called + silent]
    return "\n".join([*lines, "-# " + scene.words("reserve", flies=view.reserve)])


def standings(scene: MouchesScene) -> str:
    """The final ranking, with the cards that made each score."""
    view, words = scene.view, scene.words
    assert view.outcome
    lines = [f"### {words('standings')}"]
    for place, seat in sorted((place, seat) for seat, place in enumerate(view.outcome.places)):
        medal = _MEDALS.get(place, "🪰") if view.outcome.winners else "🪰"
        lines.append(_holdings(scene, seat, f"{medal} {_bold(scene, seat)}"))
        if pile := [
            f"{cards.title(words, past.card)} {cards.worth(words, past.card)}"
            for past in view.rounds
            if past.card.points and seat == (past.victim if past.card.dangerous else past.winner)
        ]:
            lines.append("-# " + " · ".join(pile))
    points = sorted(player.points for player in view.players)
    if view.outcome.winners and points[-1] == points[-2]:
        lines.append(words("level-shared" if len(view.outcome.winners) > 1 else "level-on-points"))
    return "\n".join(lines)


def open_total(view: MouchesView) -> int:
    """The count while Mireille's owner thinks about whistling."""
    return sum(fist.size for fist in view.fists if fist)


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


def _bettor(scene: MouchesScene, seat: int) -> str:
    if seat in scene.view.awaited:
        line = _holdings(scene, seat, f"💭 {_bold(scene, seat)}")
        return f"{line} · {scene.words('yet-to-bet')}"
    return _holdings(scene, seat, f"✊ {_bold(scene, seat)}")


def _caller(scene: MouchesScene, seat: int) -> str:
    view, words, name = scene.view, scene.words, _bold(scene, seat)
    call = next((call.total for call in view.calls if call.seat == seat), None)
    if call is None:
        return _holdings(scene, seat, f"{'💭' if seat in view.awaited else '✊'} {name}")
    line = _holdings(scene, seat, "📣 " + words("calls", name=name, call=call))
    if view.phase is not Phase.WHISTLE:
        return line
    fist = view.fists[seat]
    shown = words("fist-open", fist=contents(words, fist)) if fist else words("fist-sprayed")
    return f"{line} · {shown}"


def _holdings(scene: MouchesScene, seat: int, label: str) -> str:
    words, player = scene.words, scene.view.players[seat]
    parts = [label, points(scene, seat), words("flies", flies=player.flies)]
    if player.mireille:
        parts.append(words("holds-mireille", whistles=player.whistles))
    if player.charges:
        parts.append(words("holds-spray", charges=player.charges))
    return " · ".join(parts)


def points(scene: MouchesScene, seat: int) -> str:
    score = scene.view.players[seat].points
    return scene.words("points", score=str(score).replace("-", "−"), size=abs(score))


def _bold(scene: MouchesScene, seat: int) -> str:
    return f"**{scene.sitters[seat].name}**"
