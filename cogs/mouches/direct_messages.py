"""What a seat's DMs say: its latest bet, the last reveal, and its question."""

from dataclasses import replace

from cogs.mouches.holdings import round_picture
from cogs.mouches.reveals import count_picture
from cogs.mouches.vocabulary import MouchesScene, card_title
from cogs.table.presenter import Secret
from engine.mouches.state import Phase


def secrets(scene: MouchesScene, _told: int) -> list[Secret]:
    """Earlier bets are public by now. Before the first, it is the start of the game."""
    view, words = scene.view, scene.words
    if not view.news:
        opening = words("dm.opening", flies=view.players[view.me].flies, rounds=view.last_turn)
        return [Secret(view.turn, opening, replace(round_picture(scene), text=""))]
    last = view.rounds[-1] if view.rounds else None
    turn, fist = (
        (last.number, last.fists[view.me]) if last and not view.fist else (view.turn, view.fist)
    )
    if fist is None:
        return []
    key = "your-bet-with-mireille" if fist.mireille else "your-bet"
    return [Secret(turn, f"**{words(key, flies=fist.flies, size=fist.size)}**")]


def last_reveal(scene: MouchesScene) -> list[Secret]:
    """Until the seat has moved in the next round."""
    view, words = scene.view, scene.words
    moved = (view.fist and view.is_asked_to_bet) or view.phase is Phase.SPRAY
    if moved or not view.rounds:
        return []
    past = view.rounds[-1]
    return [Secret(past.number, words("total", total=past.total), count_picture(scene, past))]


def question(scene: MouchesScene) -> str:
    """With what it takes to answer from the DM's own buttons."""
    view, words = scene.view, scene.words
    called = ", ".join(f"{scene.sitters[it.seat].plain} {it.total}" for it in view.calls)
    asked = words(
        f"dm.{view.phase}",
        card=words(f"card-{view.card}.the"),
        title=card_title(words, view.card),
        flies=view.players[view.me].flies,
        total=view.open_total,
    )
    return f"{asked} {words('dm.calls', calls=called)}" if called else asked
