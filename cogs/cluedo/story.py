"""A turn in words, as far as the viewer may know it, and the pages of the history."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from cogs.cluedo import choices
from cogs.cluedo.paging import page_of
from cogs.cluedo.pictures.sheet import is_long
from cogs.cluedo.vocabulary import (
    CluedoScene,
    card_labels,
    listed_name,
    trio,
    turn_title,
    whereabouts,
)
from cogs.ui.screen import Block, Button, Row
from engine.cluedo.cards import Trio
from engine.cluedo.history import Accusation, Turn

_CLUES_A_PAGE = 6

# All that a standard table can make, and all that a phone has room for.
_MOST_ACCUSATIONS = 6
_MOST_ABOVE_MANY_ROOMS = 2


class News(NamedTuple):
    # Oldest first.
    lines: list[str]
    left_out: int


def news(scene: CluedoScene, told: Sequence[tuple[Turn, str]], room: int) -> News:
    """Of these turns and their lines, the latest first: the last accusations, the latest turn, and
    as many before it as fit in so many characters. A first line counts the others.
    """
    view = scene.view
    crowded = view.seat == view.player and view.may_move and is_long(view.edition.kinds)
    most = _MOST_ABOVE_MANY_ROOMS if crowded else _MOST_ACCUSATIONS
    accusers = {turn.player: place for place, (turn, _) in enumerate(told) if turn.accusation}
    accusations = {
        place: f"-# ⚖️ {clue(scene, replace(told[place][0], suggestion=None))}"
        for place in sorted(accusers.values())[:most]
    }
    whole = min(len(told), 1)
    while whole < len(told):
        rest = (line for place, line in accusations.items() if place > whole)
        if sum(len(line) for _, line in told[: whole + 1]) + sum(map(len, rest)) > room:
            break
        whole += 1
    lines = [line for _, line in told[:whole]]
    lines += [line for place, line in accusations.items() if place >= whole]
    untold = set(accusers.values()) - accusations.keys()
    left_out = sum(
        told[place][0].suggestion is not None or place in untold
        for place in range(whole, len(told))
    )
    if left_out:
        lines.append(f"-# {scene.words('left-out', count=left_out)}")
    return News(lines[::-1], left_out)


def story(scene: CluedoScene) -> list[str]:
    """What has just happened in the turn being played."""
    turn = scene.view.current
    if turn.suggestion:
        return [suggestion_line(scene, turn), _answers(scene, turn)]
    return [journey(scene, turn)] if turn.dice or turn.to else []


def record(scene: CluedoScene, number: int) -> str:
    """What stays in the channel of a turn that has ended."""
    turn = scene.view.turns[number - 1]
    lines = []
    if turn.suggestion:
        lines.append(f"{suggestion_line(scene, turn)} {_answers(scene, turn)}")
    if turn.accusation:
        lines.append(_verdict(scene, turn.player, turn.accusation))
    told = "\n".join(lines) or journey(scene, turn)
    return f"{turn_title(scene, number, bold=True)} · {told}"


def clue(scene: CluedoScene, turn: Turn, between: str = " ") -> str:
    """A turn's suggestion and accusation, as tersely as a list needs; empty if it had neither."""
    words, name = scene.words, listed_name(scene, turn.player)

    def noted(key: str, cards: Trio) -> str:
        return words(key, name=name, cards=card_labels(words, cards))

    parts = []
    if said := turn.suggestion:
        parts += [noted("clue.suggestion", said.cards), _answers(scene, turn, brief=True)]
    if (accused := turn.accusation) and accused.cards:
        you = "you-" if turn.player == scene.view.seat else ""
        parts.append(noted(f"clue.{you}{'right' if accused.right else 'wrong'}", accused.cards))
    elif accused:
        parts.append(words("accuses-in-secret", name=name))
    return between.join(parts)


def suggestion_line(scene: CluedoScene, turn: Turn) -> str:
    assert turn.suggestion
    cards = trio(scene.words, turn.suggestion.cards)
    key = "suggests.you" if turn.player == scene.view.seat else "suggests"
    return scene.words(key, name=listed_name(scene, turn.player), trio=cards)


def passes(scene: CluedoScene, turn: Turn, *, brief: bool = False) -> str:
    if not turn.suggestion or not (passed := turn.suggestion.passed):
        return ""
    names = scene.words.join(listed_name(scene, seat) for seat in passed)
    return scene.words("passes.brief" if brief else "passes", names=names, count=len(passed))


def journey(scene: CluedoScene, turn: Turn) -> str:
    words, name = scene.words, listed_name(scene, turn.player)
    if turn.dice:
        key = "you-roll" if turn.player == scene.view.seat else "rolls"
        roll = words(key, name=name, one=turn.dice[0], other=turn.dice[1], sum=sum(turn.dice))
        if turn.to is None:
            return words(f"{key}.shut-in" if turn.shut_in else f"{key}.only", roll=roll)
        if turn.to in scene.view.edition.rooms:
            return words(f"{key}.enters", roll=roll, room=words(f"card-{turn.to}.in"))
        return words(f"{key}.stops", roll=roll, where=whereabouts(scene, turn.to))
    if turn.to is None:
        return words("stays", name=name)
    key = "takes-passage" if turn.passage else "goes"
    return words(key, name=name, room=words(f"card-{turn.to}.in"))


def _answers(scene: CluedoScene, turn: Turn, *, brief: bool = False) -> str:
    view, words, said = scene.view, scene.words, turn.suggestion
    if said is None or said.refuter is None:
        return words("unrefuted")
    refuter = listed_name(scene, said.refuter)
    if said.shown:
        key = "shows.you" if said.refuter == view.seat else "shows.seen"
        answer = words(key, name=refuter, card=words(f"card-{said.shown}.the"))
    elif view.phase == "show" and turn is view.current:
        answer = words("shows.awaited", name=refuter)
    else:
        answer = words("shows.never" if view.outcome else "shows", name=refuter)
    return f"{passes(scene, turn, brief=brief)} {answer}".lstrip()


def _verdict(scene: CluedoScene, seat: int, accusation: Accusation) -> str:
    words, name = scene.words, listed_name(scene, seat)
    if accusation.cards is None:
        return words("accuses-in-secret", name=name)
    accuses = words("accuses", name=name, trio=trio(words, accusation.cards))
    return f"{accuses} {words('accuses.right' if accusation.right else 'accuses.wrong')}"


def history_page(scene: CluedoScene, places: range) -> list[Block]:
    """A page of clues, filled in the direction of these places in the history, from 1."""
    words = scene.words
    telling = {
        place: (number, turn)
        for place, (number, turn) in enumerate(scene.view.numbered(), 1)
        if turn.suggestion or turn.accusation
    }
    wanted = list(islice((place for place in places if place in telling), _CLUES_A_PAGE))
    lines = page_of([_entry(scene, *telling[place]) for place in wanted])
    first, last = min(wanted[: len(lines)], default=0), max(wanted[: len(lines)], default=0)
    older, newer = (choices.disabled(words(f"history.{way}"), way) for way in ("older", "newer"))
    if lines and first > min(telling):
        older = Button(older.label, choices.page("history", "until", first - 1))
    if lines and last < max(telling):
        newer = Button(newer.label, choices.page("history", "from", last + 1))
    body = lines[:: places.step] or [words("history.empty")]
    turning = [] if older.disabled and newer.disabled else [Row((older, newer))]
    return [f"### 📜 {words('history')}", *body, *turning]


def _entry(scene: CluedoScene, number: int, turn: Turn) -> str:
    told = clue(scene, turn, between="\n-# ")
    return f"**{scene.words('turn-number', turn=number)}** · {told}"
