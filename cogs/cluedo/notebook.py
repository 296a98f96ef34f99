"""The notebook's pages: the sheet, and the column or form in which to pencil marks."""

from dataclasses import replace

from cogs.cluedo import choices
from cogs.cluedo.buttons import notebook_button
from cogs.cluedo.notebook_text import summary
from cogs.cluedo.pictures.sheet import is_long, notebook_picture
from cogs.cluedo.remarks import card_choice
from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene, label_name, listed_name, pawn
from cogs.ui.screen import BadControl, Block, Button, Choice, Field, Form, Menu, Row, rows
from engine.cluedo.actions import Holder, Mark
from engine.cluedo.cards import Card
from engine.cluedo.notebook import Notebook
from engine.game import Refusal

# The most choices that Discord puts in a list.
_LONGEST_LIST = 25


def notebook_page(scene: CluedoScene) -> list[Block]:
    view, words, notebook = scene.view, scene.words, Notebook(scene.view)
    more = [_details(scene)]
    if view.deduces:
        more.insert(0, Button(words("odds"), choices.page("odds")))
    return [
        replace(notebook_picture(scene, notebook), text=summary(scene, notebook)),
        *_columns(scene, notebook),
        Row(tuple(more)),
    ]


def _columns(scene: CluedoScene, notebook: Notebook) -> list[Block]:
    """The way to each column that can still be marked. A long sheet leaves room for a list only."""
    view, words = scene.view, scene.words
    names = {
        choices.holder_number(holder): (
            words("envelope.label") if holder is None else label_name(scene, holder)
        )
        for holder in (None, *view.holders[:-1])
        if _open_cards(scene, notebook, holder)
    }
    if not names:
        return []
    warning = _contradiction(scene, notebook)
    if is_long(view.edition.kinds):
        listed = [it for it in holder_choices(scene) if int(it.value) in names]
        return [*warning, Menu(words("note-form"), choices.page("column"), listed)]
    buttons = (Button(name, choices.page("column", number)) for number, name in names.items())
    return [*(warning or [f"-# ✏️ {words('mark-column')}"]), *rows(buttons)]


def odds_page(scene: CluedoScene) -> list[Block]:
    if not scene.view.deduces:
        return notebook_page(scene)
    sheet = notebook_picture(scene, Notebook(scene.view), seat_odds=True)
    return [
        replace(sheet, text=scene.words("odds.in-details")),
        f"-# {scene.words('odds.about')}",
        Row((notebook_button(scene), _details(scene))),
    ]


def column_page(scene: CluedoScene, holder: Holder, part: int = 0) -> list[Block]:
    """A list of cards for each mark, so that picking a card is the last tap."""
    view, words, notebook = scene.view, scene.words, Notebook(scene.view)
    if view.outcome:
        raise Refusal("game-over")
    if holder not in view.holders:
        raise Refusal("unknown-player")
    key = "column-envelope" if holder is None else "column"
    name = "" if holder is None else label_name(scene, holder)
    parts = _in_lists(scene, _open_cards(scene, notebook, holder))
    # Cards are settled as the game goes on, so a button may point at a part that is gone.
    part %= len(parts)

    def cards_for(mark: Mark | None) -> list[Card]:
        return [
            card for card in parts[part][1] if notebook.entry(card, holder) != (mark or "blank")
        ]

    lists = [
        Menu(
            words(f"{key}.{word}", name=name),
            choices.note(holder, word),
            [card_choice(scene, notebook, card) for card in cards],
        )
        for word, mark in choices.MARKS.items()
        if (cards := cards_for(mark))
    ]
    title = words(key, name="" if holder is None else listed_name(scene, holder))
    tools = Row((notebook_button(scene), Button(words("mark-several"), choices.NOTE_FORM)))
    others = [
        Button(label, choices.page("column", choices.holder_number(holder), number))
        for number, (label, _) in enumerate(parts)
        if number != part
    ]
    return [f"### ✏️ {title}", f"-# {words('note-form.hint')}", *lists, *rows(others), tools]


def _in_lists(scene: CluedoScene, cards: list[Card]) -> list[tuple[str, list[Card]]]:
    """Each with its title. The rooms go apart if one list cannot hold all."""
    words, rooms = scene.words, scene.view.edition.rooms
    if len(cards) <= _LONGEST_LIST:
        return [(words("note-form.cards"), cards)]
    return [
        (words("note-form.not-rooms"), [card for card in cards if card not in rooms]),
        (words("room.plural"), [card for card in cards if card in rooms]),
    ]


def page_after(choice: str) -> str | None:
    """A mark leads back to the sheet, where it shows."""
    return choices.NOTEBOOK.choice if choice.split(":")[0] == choices.NOTE.choice else None


def _contradiction(scene: CluedoScene, notebook: Notebook) -> list[str]:
    words, wrong = scene.words, next(notebook.contradictions(), None)
    if wrong is None:
        return []
    kinds = zip(KIND_NAMES, scene.view.edition.kinds, strict=True)
    kind = next(name for name, cards in kinds if wrong.cards[0] in cards)
    cards = words.join(words(f"card-{card}.the") for card in wrong.cards)
    return [f"-# ⚠️ {words(f'contradiction.{wrong.problem}', cards=cards, kind=kind)}"]


def _details(scene: CluedoScene) -> Button:
    return Button(scene.words("details"), choices.page("text", 0))


def _open_cards(scene: CluedoScene, notebook: Notebook, holder: Holder) -> list[Card]:
    return [card for card in scene.view.edition.cards if not notebook.is_certain(card, holder)]


def holder_choices(scene: CluedoScene) -> list[Choice]:
    """Whoever a note may be about, by the number that `/cluedo note` takes."""
    seats = [
        Choice(str(seat + 1), sitter.plain, emoji=pawn(scene, seat))
        for seat, sitter in enumerate(scene.sitters)
    ]
    return [*seats, Choice(str(choices.ENVELOPE_NUMBER), scene.words("envelope"), emoji="✉️")]


def note_form(scene: CluedoScene, choice: str) -> Form:
    """For several marks at once."""
    if choice != choices.NOTE_FORM.choice:
        raise BadControl
    if scene.view.outcome:
        raise Refusal("game-over")
    words, notebook = scene.words, Notebook(scene.view)
    deck = list(scene.view.edition.cards)
    parts = _in_lists(scene, [it for it in deck if not notebook.holders(it, "seen-has")] or deck)
    lists = (
        Field(
            name,
            label,
            [card_choice(scene, notebook, card) for card in cards],
            most=len(cards),
            required=len(parts) == 1,
        )
        for name, (label, cards) in zip(("card", "room"), parts, strict=False)
    )
    others = [
        choice
        for holder, choice in zip(scene.view.holders, holder_choices(scene), strict=True)
        if holder != scene.view.seat
    ]
    marks = [Choice(mark, words(f"mark-{mark}")) for mark in choices.MARKS]
    fields = [
        *lists,
        Field("player", words("note-form.holder"), others),
        Field("mark", words("note-form.mark"), marks, hint=words("note-form.hint")),
    ]
    return Form(words("note-form"), choices.NOTE, fields)
