"""The private page on which an accusation is put together, and made."""

from collections.abc import Sequence

from cogs.cluedo import choices
from cogs.cluedo.buttons import notebook_button
from cogs.cluedo.pictures.spreads import trio_picture
from cogs.cluedo.remarks import card_choice
from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene, card_labels, trio
from cogs.ui.screen import Block, Button, Menu, Row
from cogs.ui.words import Words
from engine.cluedo.actions import Accuse
from engine.cluedo.cards import Card, Trio
from engine.cluedo.coach import advise
from engine.cluedo.game import check
from engine.cluedo.notebook import Grid, Notebook
from engine.table.coaching import hint_chance


def accusation_page(scene: CluedoScene, draft: Sequence[Card | None] | None = None) -> list[Block]:
    """`draft` has a card of each kind, or None where one is still to be picked."""
    words, notebook = scene.words, Notebook(scene.view)
    advised = _advised(scene)
    draft = draft or advised or notebook.best_guess()
    suspect, weapon, room = (
        card or kind[0] for card, kind in zip(draft, scene.view.edition.kinds, strict=True)
    )
    check(scene.view, Accuse(suspect, weapon, room))

    cards, whole = (suspect, weapon, room), all(draft)
    text: list[Block] = [words("accusation.incomplete")]
    commit = choices.disabled(words("accusation.yes"), "commit")
    if whole:
        question = words("accusation.question", trio=trio(words, cards))
        text = [trio_picture(words, cards, accusation=True), question]
        accuse = choices.accusing(scene.view, choices.move("accuse", *cards))
        commit = Button(words("accusation.yes"), accuse, "danger")
    text += warning(words, notebook, draft)
    if advised:
        key = "accusation.as-advised" if tuple(draft) == advised else "accusation.advised"
        text.append(f"-# 💡 {words(key, cards=card_labels(words, advised))}")
    lists = [
        Menu(
            words(f"card-{picked}" if picked else f"{name}.question"),
            choices.accusing(scene.view, choices.amend(draft, name)),
            [card_choice(scene, notebook, card, chosen=card == picked) for card in kind],
        )
        for name, kind, picked in zip(KIND_NAMES, scene.view.edition.kinds, draft, strict=True)
    ]
    # Accuse… has just been at the left, or lower than this; End turn may be next, and lower too.
    decide = Row((Button(words("accusation.no"), choices.HAND_TO_CANCEL, emoji="↩️"), commit))
    stakes = f"-# {words('accusation.stakes')}"
    return [*text, *lists, decide, stakes, Row((notebook_button(scene),))]


def warning(words: Words, notebook: Grid, draft: Sequence[Card | None]) -> list[str]:
    """A line, if the notebook rules out a card of this accusation."""
    for key, rules_out in (("hopeless", notebook.is_cleared), ("marked", notebook.is_crossed_out)):
        if named := [words(f"card-{card}.the") for card in draft if card and rules_out(card)]:
            return [f"⚠️ {words(f'accusation.{key}', cards=words.join(named))}"]
    return []


def _advised(scene: CluedoScene) -> Trio | None:
    """The accusation that the reader's hint names, if it names one."""
    if not scene.hinted:
        return None
    action = advise(scene.view, hint_chance(scene.view.question)).action
    return (action.suspect, action.weapon, action.room) if isinstance(action, Accuse) else None
