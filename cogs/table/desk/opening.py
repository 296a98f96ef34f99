"""Opening a table: by `start`, or as a rematch."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import discord
from msgspec.structs import replace

from cogs.table import failures, limits, places
from cogs.table.desk import seating
from cogs.table.desk.visit import Visit
from cogs.table.presenter import AnyPresenter
from cogs.ui.custom_id import Address
from engine.game import Refusal
from engine.table import lobby
from engine.table.model import Table
from storage import people


@dataclass(frozen=True)
class Wishes:
    options: Mapping[str, str]
    computers: int
    character: str | None


async def start(visit: Visit, presenter: AnyPresenter, wishes: Wishes, *, thread: bool) -> None:
    await visit.learn_language()
    table = await _lobby(visit, presenter, wishes)
    opened = await _open_thread(visit, table) if thread else None
    if opened is None:
        require_permissions(visit)
    await visit.house.tables.create(replace(table, channel_id=opened or table.channel_id))
    if opened:
        await visit.confirm(visit.words("started-in-thread", thread=f"<#{opened}>"))
    else:
        no_thread = thread and not isinstance(visit.interaction.channel, discord.Thread)
        await visit.confirm(visit.words("started-without-thread" if no_thread else "started"))


async def rematch(visit: Visit) -> None:
    earlier = await visit.read()
    character = earlier.seats[earlier.seat_of(visit.person.id)].character or None
    if earlier.status != "over" or visit.in_dm:
        raise Refusal("bad-control")
    if earlier.channel_id not in visit.house.tables.open_by_channel:
        require_permissions(visit)
        wishes = Wishes(lobby.chosen_options(earlier), lobby.computers(earlier), character)
        table = await _lobby(visit, visit.house.presenters[earlier.game.id], wishes)
        with suppress(Refusal):
            await visit.house.tables.create(replace(table, rematch_of=earlier.id))
            return

    # Someone else asked first, so this press asks for a seat at their table.
    open_id = visit.house.tables.open_by_channel.get(earlier.channel_id, "")
    if (await visit.house.tables.read(open_id)).rematch_of != earlier.id:
        raise Refusal("channel-taken")
    visit.address = Address(open_id)
    await seating.join(visit)


def require_permissions(visit: Visit) -> None:
    if missing := places.missing_permissions(visit.interaction):
        names = (visit.words(f"permission-{name}") for name in missing)
        raise Refusal("missing-permissions", permissions=visit.words.join(names))


async def _lobby(visit: Visit, presenter: AnyPresenter, wishes: Wishes) -> Table:
    reader, host, moment = visit.house.database.reader, visit.person, visit.house.clock.moment()
    guild_id, channel_id = visit.interaction.guild_id, visit.interaction.channel_id
    if guild_id is None or channel_id is None:
        raise Refusal("no-table")
    await limits.require_room_for_person(reader, host.id)
    await limits.require_room_in_server(reader, guild_id)
    table = lobby.open_lobby(
        presenter.game,
        host,
        moment,
        id=secrets.token_hex(8),
        guild_id=guild_id,
        channel_id=channel_id,
        seed=secrets.token_bytes(32),
        character=wishes.character,
    )
    language = await people.server_language(reader, guild_id) or visit.language
    table = lobby.set_options(table, host.id, {"language": language, **wishes.options}, moment)
    return lobby.set_computers(table, host.id, wishes.computers, moment)


async def _open_thread(visit: Visit, table: Table) -> int | None:
    """None where the bot cannot open one. The game is then played where it was asked for."""
    channel, may = visit.interaction.channel, visit.interaction.app_permissions
    allowed = may.view_channel and may.create_public_threads and may.send_messages_in_threads
    if not allowed or not isinstance(channel, discord.TextChannel) or channel.is_news():
        return None
    presenter = visit.house.presenters[table.game.id]
    await visit.house.pacer.wait(urgent=True)
    try:
        thread = await channel.create_thread(
            name=f"{presenter.emoji} {presenter.words(table.language)('title')}",
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except discord.HTTPException as error:
        failures.report(table.id, "opening a thread", error)
        return None
    return thread.id
