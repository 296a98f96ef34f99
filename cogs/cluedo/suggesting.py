"""A suggestion in two taps: the suspect, then the weapon."""

from cogs.cluedo import choices
from cogs.cluedo.buttons import in_three_rows, notebook_button, suspect_rows
from cogs.cluedo.illustrations import line_up
from cogs.cluedo.pictures.sheet import is_long
from cogs.cluedo.remarks import card_buttons, card_line
from cogs.cluedo.vocabulary import CluedoScene, button_label, card_label
from cogs.ui.screen import Block, Button, Row
from engine.cluedo.actions import Afterwards, Suggest
from engine.cluedo.cards import Card
from engine.cluedo.legality import check, check_suggestion
from engine.cluedo.notebook import Notebook

# With many suspects, their picture gives way to a hint, to more cards held, or to longer names.
_MOST_HELD = 7
_MOST_LETTERS = 85


def who(scene: CluedoScene) -> list[Block]:
    room = scene.words(f"card-{scene.view.place}.in")
    question, edition = scene.words("ask.suspect", room=room), scene.view.edition
    letters = sum(len(button_label(scene.words, card)) for card in edition.suspects)
    crowded = scene.hinted or len(scene.view.hand) > _MOST_HELD or letters > _MOST_LETTERS
    if crowded and is_long(edition.kinds):
        return [question]
    return [line_up(scene.words, edition.suspects), question]


def suspects_page(scene: CluedoScene) -> list[Block]:
    check_suggestion(scene.view)
    suspects = suspect_rows(scene, Notebook(scene.view))
    return [*who(scene), *suspects, Row((notebook_button(scene),))]


def weapons_page(scene: CluedoScene, suspect: Card, afterwards: Afterwards) -> list[Block]:
    view, words = scene.view, scene.words
    check(view, Suggest(suspect, scene.view.edition.weapons[0]))
    notebook = Notebook(view)
    weapons = card_buttons(
        scene,
        notebook,
        scene.view.edition.weapons,
        lambda weapon: choices.suggest(suspect, weapon, afterwards),
    )
    named, room = card_label(words, suspect), words(f"card-{view.place}.in")
    question = words("ask.weapon", suspect=named, room=room)
    lines = [f"-# {card_line(scene, notebook, card)}" for card in (suspect, view.place)]
    tools = [notebook_button(scene)]
    if "end_after_show" in scene.habits:
        other: Afterwards = "lapse" if afterwards == "stay" else "stay"
        lines = [f"-# {words(f'afterwards-{afterwards}')}"]
        switch = words(f"afterwards-{other}.button")
        tools.insert(0, Button(switch, choices.weapons_for(suspect, other)))
    # The weapons are neither first nor near the bottom, where End turn may be next.
    back = Row((Button(words("back-to-suspects"), choices.SUSPECTS, emoji="↩️"),))
    return [
        line_up(words, scene.view.edition.weapons),
        question,
        back,
        *in_three_rows(weapons),
        *lines,
        Row(tuple(tools)),
    ]
