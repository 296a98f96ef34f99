"""The public table of flash: the latest suggestions that everyone may know."""

from cogs.cluedo.flash.picking import HAND_TO_PICK, accuse_button
from cogs.cluedo.flash.story import brief_name, entry, last_public_round, suggestions_of
from cogs.cluedo.illustrations import face_up, line_up
from cogs.cluedo.story import clue
from cogs.cluedo.vocabulary import CluedoScene
from cogs.table.presenter import Board
from cogs.ui.screen import Block, Button, Row

# More suggestions fit a phone only without who passed, which History and the notebook have.
_MOST_IN_FULL = 9


def table(scene: CluedoScene, _first_turn: int) -> Board:
    view, words = scene.view, scene.words
    heading = f"### ⚡ {words('round-number', round=view.turn)}"
    body = _clues(scene) if last_public_round(view) else _opening(scene)
    suggest = Button(words("suggest"), HAND_TO_PICK, "primary", "💬")
    return Board([heading, *body, *_out(scene)], [Row((suggest, accuse_button(scene)))])


def _opening(scene: CluedoScene) -> list[Block]:
    view, words = scene.view, scene.words
    order = ", ".join(brief_name(scene, seat) for seat in range(len(scene.sitters)))
    return [
        face_up(words, view.face_up)
        if view.face_up
        else line_up(words, scene.view.edition.suspects),
        *([f"-# {words('flash-table.face-up')}"] if view.face_up else []),
        words("flash-table.first" if view.turn == 1 else "flash-table.second"),
        f"-# {words('flash-table.order', names=order)}",
    ]


def _clues(scene: CluedoScene) -> list[Block]:
    words, number = scene.words, last_public_round(scene.view)
    said = suggestions_of(scene.view, number)
    lines = [entry(scene, turn, with_passes=len(said) <= _MOST_IN_FULL) for turn in said]
    title = words("flash-table.clues" if lines else "flash-table.no-clues", round=number)
    return [title, *lines]


def _out(scene: CluedoScene) -> list[str]:
    """The latest wrong accusation in full, after the names of those who made the others."""
    wrong = [turn for turn in scene.view.turns if turn.accusation]
    lines = [f"⚖️ {clue(scene, turn)}" for turn in wrong[-1:] if turn.round >= scene.view.turn - 1]
    if names := [brief_name(scene, turn.player) for turn in wrong[: len(wrong) - len(lines)]]:
        out = scene.words("flash-table.out", names=scene.words.join(names), count=len(names))
        lines.insert(0, f"-# {out}")
    return lines
