"""The notebook in sentences, to be read aloud: a summary, and pages that leave nothing out."""

from collections.abc import Iterator, Sequence
from functools import partial

from cogs.cluedo import choices
from cogs.cluedo.buttons import notebook_button
from cogs.cluedo.paging import fitting, page_of
from cogs.cluedo.remarks import card_line, odds_of, remark
from cogs.cluedo.vocabulary import KIND_NAMES, CluedoScene, card_label, listed_name
from cogs.ui.screen import Block, Button, Row
from engine.cluedo.cards import Card
from engine.cluedo.notebook import Lead, Notebook

_SUMMARY_LENGTH = 1400
_LEADS_IN_SUMMARY = 3
_PAGE_LENGTH = 380


def summary(scene: CluedoScene, notebook: Notebook) -> str:
    """Takes the sheet's place. Once it grows long, it only names the open cards."""
    for remarks in (True, False):
        kinds = [
            f"**{scene.words(f'{name}.plural')}**\n"
            + " ".join(_sentences(scene, notebook, cards, remarks=remarks))
            for name, cards in zip(KIND_NAMES, scene.view.edition.kinds, strict=True)
        ]
        if (room := _SUMMARY_LENGTH - sum(map(len, kinds))) > 0:
            break
    latest = reversed(notebook.leads()[-_LEADS_IN_SUMMARY:])
    return "\n".join([*kinds, *fitting((_lead(scene, lead) for lead in latest), room)])


def details_page(scene: CluedoScene, first: int) -> list[Block]:
    """A line for each card, then for each lead, from the one with this index. One kind a page."""
    words, notebook = scene.words, Notebook(scene.view)
    headings = {
        scene.view.edition.cards.index(cards[0]): words(f"{name}.plural")
        for name, cards in zip(KIND_NAMES, scene.view.edition.kinds, strict=True)
    } | {len(scene.view.edition.cards): words("leads")}
    sizes = (
        words("hand-sizes.one", name=listed_name(scene, seat), count=size)
        for seat, size in enumerate(scene.view.hand_sizes)
    )
    items = [
        *(card_line(scene, notebook, card, chances="all") for card in scene.view.edition.cards),
        words("hand-sizes", sizes=words.join(sizes)),
        *(_lead(scene, lead) for lead in reversed(notebook.leads())),
    ]
    # Leads are spent as the game goes on, so a button may point past the last.
    first = min(first, len(items) - 1)
    end = min([start for start in headings if start > first], default=len(items))
    lines = [f"- {item}" for item in page_of(items[first:end], _PAGE_LENGTH)]
    heading = headings[max(start for start in headings if start <= first)]
    buttons = [notebook_button(scene)]
    if (following := first + len(lines)) < len(items):
        buttons.insert(0, Button(words("details.more"), choices.page("text", following), "primary"))
    return [f"### {heading}", *lines, Row(tuple(buttons))]


def _sentences(
    scene: CluedoScene, notebook: Notebook, cards: Sequence[Card], *, remarks: bool
) -> Iterator[str]:
    words, name = scene.words, partial(listed_name, scene)
    groups: dict[tuple[str, str], list[str]] = {("open", ""): []}
    remarked = []
    for card in cards:
        label, holders = card_label(words, card), notebook.holders(card, "seen-has", "deduced-has")
        if not holders:
            marked = "crossed-out" if notebook.is_crossed_out(card) else "open"
            key = "cleared" if notebook.is_cleared(card) else marked, ""
            if percent := notebook.percent(card, None):
                label = f"{label} ({odds_of(scene, notebook, percent)})"
            known = remark(scene, notebook, card, name, chances="none")
            if key[0] != "cleared" and known != words("remark.blank"):
                remarked.append(card)
        elif (holder := holders[0]) is None:
            key = "envelope", ""
        else:
            entry = notebook.entry(card, holder)
            key = ("yours", "") if holder == scene.view.seat else (entry, name(holder))
        groups.setdefault(key, []).append(label)
    for (how, holder_name), labels in groups.items():
        if labels:
            yield words(f"summary.{how}", name=holder_name, cards=words.join(labels))
    if remarks:
        yield from (f"{card_line(scene, notebook, card, chances='none')}." for card in remarked)


def _lead(scene: CluedoScene, lead: Lead) -> str:
    suspect, weapon, room = (card_label(scene.words, card) for card in lead.cards)
    name = listed_name(scene, lead.seat)
    return scene.words("leads.one", name=name, suspect=suspect, weapon=weapon, room=room)
