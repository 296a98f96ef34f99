"""The table before its game begins."""

import math
from collections.abc import Iterator, Sequence

from cogs.table.screens import translation
from cogs.table.screens.context import ScreenContext, rules_button, verb
from cogs.ui.screen import (
    BadControl,
    Block,
    Button,
    Choice,
    Divider,
    Field,
    Form,
    Menu,
    Row,
    Screen,
    rows,
)
from cogs.ui.text import escaped
from cogs.ui.words import LANGUAGES, Words
from engine.table import hosts, lobby
from engine.table.model import Person

SOLO_COMPUTERS = 2
FIELDS_A_FORM = 5
# With more, a phone has no room for the computers' mottos.
_FEW_SEATS = 3
# With so many people, a lobby has no need to call for more.
_COMPANY = 4


def screen(context: ScreenContext, invited: Sequence[Person]) -> Screen:
    table, words = context.table, context.words
    if table.status == "over":
        return Screen([f"-# {context.title} · {words(f'lobby-closed-{table.cause}')}"])
    names = words.join(escaped(person.name) for person in invited)
    blocks: list[Block] = [
        f"### {context.title}",
        "-# " + words("pitch") if len(table.seats) == 1 else "",
        "**" + words("lobby-seats", taken=len(table.seats), most=table.seat_range[-1]) + "**",
        *(_seat_line(context, seat) for seat in range(len(table.seats))),
        words("lobby-invited", people=names) if invited else "",
        Divider(),
        *_option_lines(context),
        "-# " + words("lobby-consent"),
        *_roomier(context),
        *_controls(context),
    ]
    return Screen(blocks, context.presenter.accent)


def options_form(context: ScreenContext, page: int) -> Form:
    words, chosen = context.words, lobby.chosen_options(context.table)
    fields = [
        option_field(words, name, values, chosen[name])
        for name, values in lobby.all_options(context.table.game, LANGUAGES).items()
    ][page * FIELDS_A_FORM :][:FIELDS_A_FORM]
    if page < 0 or not fields:
        raise BadControl
    return Form(words("options-title"), verb("set-options"), fields)


def option_field(words: Words, name: str, values: Sequence[str], chosen: str) -> Field:
    return Field(name, words(f"option-{name}"), [_choice(words, name, v, chosen) for v in values])


def _choice(
    words: Words, option: str, value: str, chosen: str = "", emoji: str | None = None
) -> Choice:
    note = f"{option}-{value}.note"
    label = words.choice(option, value)
    return Choice(value, label, words(note) if words.has(note) else None, emoji, value == chosen)


def _seat_line(context: ScreenContext, number: int) -> str:
    seat, words = context.table.seats[number], context.words
    line = context.sitters[number].name
    if seat.character:
        emoji = context.presenter.character_emoji.get(seat.character, "•")
        card = f"card-{seat.character}"
        line = f"{emoji} {line} · {words(f'{card}.short' if words.has(f'{card}.short') else card)}"
    else:
        line = f"{number + 1}\\. {line}"
    if seat.computer is not None and len(context.table.seats) <= _FEW_SEATS:
        return f"{line}\n-# {words(f'computer-{seat.computer}.motto')}"
    return f"{line} · {words('lobby-host')}" if seat.host else line


def _option_lines(context: ScreenContext) -> Iterator[str]:
    """A game's first option, and those of its others that were changed; then the table's."""
    words, chosen = context.words, lobby.chosen_options(context.table)
    for name, default in list(context.table.game.default_options.items())[1:]:
        if chosen[name] == default:
            del chosen[name]
    del chosen["language"]
    if not lobby.computers(context.table):
        del chosen["level"]
    for name, value in chosen.items():
        if name not in context.table.variant.fixed:
            option = words(f"option-{name}")
            yield words("lobby-option", option=option, value=words(f"{name}-{value}"))
    if context.presenter.lobby_note and context.table.pace == "live":
        yield "-# " + context.presenter.lobby_note(
            words, context.table.options, len(context.table.seats)
        )


def _roomier(context: ScreenContext) -> Iterator[Block]:
    table, words = context.table, context.words
    if table.turned_away and (offers := lobby.roomier(table)):
        seats = (
            words("lobby-roomier.seats", variant=words.choice(*offer), most=most)
            for offer, most in offers.items()
        )
        host = context.sitters[hosts.number(table)].name
        yield " ".join((words("lobby-roomier", host=host), *seats))
        labels = {it: words("lobby-roomier.button", variant=words.choice(*it)) for it in offers}
        yield from rows(Button(text, verb("option", *it), "primary") for it, text in labels.items())


def menu(context: ScreenContext) -> Screen:
    """All that a newcomer can do without."""
    table, words = context.table, context.words
    taken = {seat.character for seat in table.seats if seat.person}
    characters = [
        _choice(words, "card", free, emoji=context.presenter.character_emoji.get(free))
        for free in table.variant.characters
        if free not in taken
    ]
    count = lobby.computers(table)
    fewer = [Button(words("button-fewer"), verb("computers", count - 1))] if count else []
    if len(table.seats) - count > 1:
        company = Button(words("button-unseat"), verb("unseat"))
    else:
        company = Button(words("button-solo-dm"), verb("to-dm"))
    blocks: list[Block] = [
        f"### {context.title}",
        *([Menu(words("lobby-pick-character"), verb("join-as"), characters)] if characters else ()),
        *rows([*_shortcuts(context), *_more_options(context)]),
        *rows([*fewer, company]),
        Row((Button(words("button-leave"), verb("leave")),)),
    ]
    return Screen(blocks, context.presenter.accent)


def _controls(context: ScreenContext) -> Iterator[Block]:
    table, words = context.table, context.words
    ready = len(table.seats) in table.seat_range
    yield Row(
        (
            Button(words("button-join"), verb("join"), "primary"),
            Button(words("button-begin"), verb("begin"), "success" if ready else "secondary"),
        )
    )
    if len(table.seats) == 1 and 1 + SOLO_COMPUTERS in table.seat_range:
        label = words("button-solo", count=SOLO_COMPUTERS)
        yield Row((Button(label, verb("solo"), "success"),))
    # It names the count that it leads to, so a double click has one effect.
    more = Button(words("button-more"), verb("computers", lobby.computers(table) + 1))
    lacks_people = len(table.seats) - lobby.computers(table) < min(_COMPANY, table.seat_range[-1])
    call = [Button(words("button-call"), verb("call"))] if lacks_people else []
    yield from rows([more, *call] if len(table.seats) < table.seat_range[-1] else call)
    options = Button(words("button-options"), verb("options"))
    menu = Button(words("button-menu"), verb("lobby-menu"))
    yield Row((options, rules_button(words), menu, *translation.of_table(context)))


def _shortcuts(context: ScreenContext) -> Iterator[Button]:
    for name, value in context.presenter.shortcuts:
        if context.table.pace == "live" and context.table.options[name] != value:
            yield Button(context.words(f"shortcut-{name}-{value}"), verb("option", name, value))


def _more_options(context: ScreenContext) -> Iterator[Button]:
    forms = math.ceil(len(lobby.chosen_options(context.table)) / FIELDS_A_FORM)
    for page in range(1, forms):
        yield Button(context.words("button-more-options", page=page), verb("options", page))
