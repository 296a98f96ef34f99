"""The one listener for every press and form, and the map from a control to its handler."""

from functools import partial

import discord
from discord.ext import commands

from cogs.table.desk import looking, opening, playing, seating, stopping
from cogs.table.desk.serving import Handler, serve
from cogs.table.desk.visit import Visit
from cogs.table.house import House
from cogs.ui import custom_id
from cogs.ui.screen import Control, Kind
from engine.game import Refusal

_KINDS: dict[Kind, Handler] = {
    Kind.MOVE: playing.move,
    Kind.SECRET_MOVE: partial(playing.move, secret=True),
    Kind.PAGE: playing.page,
    Kind.FORM: playing.form,
    Kind.HAND: playing.hand,
}
_VERBS: dict[str, Handler] = {
    "join": seating.join,
    "join-as": seating.join,
    "leave": seating.leave,
    "begin": seating.begin,
    "solo": seating.begin_with_computers,
    "computers": seating.set_computers,
    "options": seating.ask_options,
    "set-options": seating.set_options,
    "resume": playing.resume,
    "stop": stopping.ask,
    "stop-now": stopping.stop,
    "keep": stopping.keep,
    "rules": looking.rules,
    "review": looking.review,
    "rematch": opening.rematch,
}
_OPEN_FORMS = (playing.form, seating.ask_options)
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def handler_for(control: Control) -> Handler:
    if control.kind is Kind.TABLE:
        return _VERBS.get(control.choice.partition("=")[0], _unknown)
    return _KINDS.get(control.kind, _unknown)


class Router(commands.Cog):
    def __init__(self, house: House, personal: Handler) -> None:
        self._house = house
        self._personal = personal

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _PRESSES:
            return
        visit = Visit(self._house, interaction)
        handler: Handler = _unknown
        if read := custom_id.read(str(dict(interaction.data or {}).get("custom_id"))):
            visit.address, control = read
            visit.choice = control.choice
            handler = self._personal if control.kind is Kind.PERSONAL else handler_for(control)
        await serve(visit, handler, opens_form=handler in _OPEN_FORMS)


async def _unknown(_: Visit) -> None:
    raise Refusal("bad-control")
