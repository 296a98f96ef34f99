"""For a watcher: the notebook of one who holds no card, the history, and the envelope to guess."""

from collections.abc import Sequence
from dataclasses import replace

from cogs.cluedo import choices
from cogs.cluedo.buttons import history_button
from cogs.cluedo.illustrations import open_envelope
from cogs.cluedo.modes import page
from cogs.cluedo.notebook_text import summary
from cogs.cluedo.pictures.sheet import notebook_picture
from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene
from cogs.table.presenter import Watching
from cogs.ui.screen import Block, Button, Choice, Field, Row
from engine.cluedo.notebook import Notebook
from engine.cluedo.view import CluedoView
from engine.game import Refusal
from engine.table.guesses import Solution

# The pages that only read.
_READING = ("history", "round", "text")


def _hand(scene: CluedoScene) -> list[Block]:
    if scene.view.envelope:
        return [open_envelope(scene.words, scene.view.envelope), Row((history_button(scene),))]
    return _notebook(scene)


def _notebook(scene: CluedoScene) -> list[Block]:
    notebook = Notebook(scene.view)
    details = Button(scene.words("details"), choices.page("text", 0))
    sheet = replace(notebook_picture(scene, notebook), text=summary(scene, notebook))
    return [sheet, Row((history_button(scene), details))]


def _page(scene: CluedoScene, choice: str) -> Sequence[Block]:
    if choice == "notebook":
        return _notebook(scene)
    if choice.partition(":")[0] not in _READING:
        raise Refusal("not-seated")
    return page(scene, choice, {})


def _questions(scene: CluedoScene) -> list[Field]:
    words = scene.words
    return [
        Field(name, words(f"guess.{name}"), [Choice(it, words(f"card-{it}")) for it in kind])
        for name, kind in zip(KIND_NAMES, scene.view.edition.kinds, strict=True)
    ]


def _solution(view: CluedoView) -> Solution:
    assert view.envelope
    return {name: [card] for name, card in zip(KIND_NAMES, view.envelope, strict=True)}


WATCHING = Watching(hand=_hand, page=_page, questions=_questions, solution=_solution)
