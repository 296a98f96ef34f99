"""The table before its game begins."""

from collections.abc import Iterator, Sequence

from cogs.table.screens.stage import COMPUTER_MARK, Stage, rules_button, verb
from cogs.ui.screen import Block, Button, Choice, Divider, Field, Form, Menu, Row, Screen, rows
from cogs.ui.words import Words
from engine.table import lobby

SOLO_COMPUTERS = 2


def screen(stage: Stage, invited: Sequence[int]) -> Screen:
    table, words = stage.table, stage.words
    if table.status == "over":
        return Screen([f"-# {stage.title} · {words(f'lobby-closed-{table.cause}')}"])
    mentions = words.join(f"<@{person_id}>" for person_id in invited)
    blocks: list[Block] = [
        f"## {stage.title}",
        words("pitch"),
        "### " + words("lobby-seats", taken=len(table.seats), most=table.game.seats[-1]),
        *(_seat_line(stage, seat) for seat in range(len(table.seats))),
        words("lobby-invited", people=mentions) if invited else "",
        Divider(),
        *_option_lines(stage),
        Divider(),
        "-# " + words("lobby-consent"),
        *_controls(stage),
    ]
    return Screen(blocks, stage.presenter.accent)


def options_form(stage: Stage) -> Form:
    words, chosen = stage.words, lobby.chosen_options(stage.table)
    fields = [
        Field(
            name,
            words(f"option-{name}"),
            [_choice(words, v, f"{name}-{v}", chosen=chosen[name] == v) for v in values],
        )
        for name, values in lobby.all_options(stage.table.game).items()
    ]
    return Form(words("options-title"), verb("set-options"), fields)


def _choice(
    words: Words, value: str, key: str, *, emoji: str | None = None, chosen: bool = False
) -> Choice:
    note = words(f"{key}.note") if words.has(f"{key}.note") else None
    return Choice(value, words(key), note, emoji, chosen)


def _seat_line(stage: Stage, number: int) -> str:
    seat, words = stage.table.seats[number], stage.words
    line = stage.mention(number)
    if seat.character:
        emoji = stage.presenter.character_emoji.get(seat.character, "•")
        line = f"{emoji} {line} · {words(f'card-{seat.character}')}"
    else:
        line = f"{number + 1}\\. {line}"
    if seat.computer is not None:
        return f"{line}\n-# {words(f'computer-{seat.computer}.motto')}"
    return f"{line} · {words('lobby-host')}" if seat.host else line


def _option_lines(stage: Stage) -> Iterator[str]:
    words, chosen = stage.words, lobby.chosen_options(stage.table)
    del chosen["language"]
    if not lobby.computers(stage.table):
        del chosen["level"]
    for name, value in chosen.items():
        yield words("lobby-option", option=words(f"option-{name}"), value=words(f"{name}-{value}"))


def _controls(stage: Stage) -> Iterator[Block]:
    table, words = stage.table, stage.words
    full = len(table.seats) == table.game.seats[-1]
    ready = len(table.seats) in table.game.seats
    yield Row(
        (
            Button(words("button-join"), verb("join"), "primary"),
            Button(words("button-begin"), verb("begin"), "success" if ready else "secondary"),
            Button(words("button-leave"), verb("leave")),
        )
    )
    if len(table.seats) == 1 and 1 + SOLO_COMPUTERS in table.game.seats:
        label = words("button-solo", count=SOLO_COMPUTERS)
        yield Row((Button(label, verb("solo"), "success", COMPUTER_MARK),))

    taken = {seat.character for seat in table.seats if seat.person}
    characters = [
        _choice(words, free, f"card-{free}", emoji=stage.presenter.character_emoji.get(free))
        for free in table.game.characters
        if free not in taken
    ]
    if characters:
        yield Menu(words("lobby-pick-character"), verb("join-as"), characters)

    # Each button names the count that it leads to, so a double click has one effect.
    count = lobby.computers(table)
    more = Button(words("button-more"), verb(f"computers={count + 1}"), emoji=COMPUTER_MARK)
    fewer = Button(words("button-fewer"), verb(f"computers={count - 1}"))
    yield from rows([*([] if full else [more]), *([fewer] if count else [])])
    options = Button(words("button-options"), verb("options"), emoji="⚙️")
    yield Row((options, rules_button(words)))
