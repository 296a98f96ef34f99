"""What a channel shows of a table that is played in one of its threads."""

from cogs.table import channels
from cogs.table.screens.context import ScreenContext, verb
from cogs.ui.screen import Button, Row, Screen


def screen(context: ScreenContext) -> Screen:
    table, words = context.table, context.words
    players, thread = context.names(range(len(table.seats))), f"<#{table.channel_id}>"
    stage = "playing" if table.status == "paused" else table.status
    line = words(f"thread-link-{stage}", title=context.title, players=players, thread=thread)
    if table.status == "over":
        return Screen([f"-# {line}"])
    join = [Button(words("button-join"), verb("join"), "primary")] if stage == "lobby" else []
    consent = "-# " + words("lobby-consent") if join else ""
    buttons = Row((*join, Button(words("button-table"), channels.link(table))))
    return Screen([line, consent, buttons], context.presenter.accent)
