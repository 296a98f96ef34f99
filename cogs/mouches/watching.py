"""For a watcher: how each player bets, every past round, and the final standings to guess."""

from statistics import fmean

from cogs.mouches import table
from cogs.mouches.holdings import round_picture
from cogs.mouches.reveals import record
from cogs.mouches.vocabulary import MouchesScene
from cogs.table.presenter import Watching
from cogs.ui.screen import BadControl, Block, Button, Choice, Control, Field, Kind, Row, number
from engine.game import Refusal
from engine.mouches.view import MouchesView
from engine.table.guesses import Solution

# The winner's lead in points. The last stands for any greater.
_LEADS = range(6)
_BETS_SHOWN = 6


def _hand(scene: MouchesScene) -> list[Block]:
    view, words = scene.view, scene.words
    history = [Row((_round_button(words("history"), len(view.rounds)),))] if view.rounds else []
    if view.outcome:
        return [*table.ending(scene, view.outcome), *history]
    return [table.heading(scene), round_picture(scene), *_form(scene), *history]


def _form(scene: MouchesScene) -> list[str]:
    """What anyone could have noted: each player's latest bets, and how far off they call."""
    words, rounds = scene.words, scene.view.rounds
    lines = [
        words(
            "watch-form.line",
            name=sitter.listed,
            bets=" · ".join(str(past.fists[seat].size) for past in rounds[-_BETS_SHOWN:]),
            miss=round(fmean(past.miss(seat) for past in rounds), 1),
        )
        for seat, sitter in enumerate(scene.sitters)
        if rounds
    ]
    return [f"-# {line}" for line in (words("watch-form"), *lines) if lines]


def _page(scene: MouchesScene, choice: str) -> list[Block]:
    name, _, asked = choice.partition(":")
    if name != "round":
        raise Refusal("not-seated")
    words, shown, last = scene.words, number(asked), len(scene.view.rounds)
    if not 1 <= shown <= last:
        raise BadControl
    earlier = _round_button(words("history.older"), shown - 1, disabled=shown == 1)
    later = _round_button(words("history.newer"), shown + 1, disabled=shown == last)
    return [*record(scene, shown), Row((earlier, later))]


def _round_button(label: str, shown: int, *, disabled: bool = False) -> Button:
    return Button(label, Control.of(Kind.PAGE, "round", shown, lasting=True), disabled=disabled)


def _questions(scene: MouchesScene) -> list[Field]:
    words = scene.words
    players = [Choice(str(seat), sitter.plain) for seat, sitter in enumerate(scene.sitters)]
    leads = [
        Choice(str(lead), words("guess.more" if lead == _LEADS[-1] else "guess.points", lead=lead))
        for lead in _LEADS
    ]
    questions = [
        Field("winner", words("guess.winner"), players),
        Field("last", words("guess.last"), players),
        Field("lead", words("guess.lead"), leads),
    ]
    # Between two players, the winner gives the last away.
    return [it for it in questions if it.name != "last" or len(players) > 2]


def _solution(view: MouchesView) -> Solution | None:
    """None for a game that was cut short."""
    if not view.outcome or not view.outcome.winners:
        return None
    places = view.outcome.places
    *_, second, first = sorted(player.points for player in view.players)
    return {
        "winner": [str(seat) for seat in view.outcome.winners],
        "last": [str(seat) for seat, place in enumerate(places) if place == max(places)],
        "lead": [str(min(first - second, _LEADS[-1]))],
    }


WATCHING = Watching(hand=_hand, page=_page, questions=_questions, solution=_solution)
