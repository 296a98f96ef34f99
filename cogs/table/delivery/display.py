"""Discord, as the service sees it."""

from collections.abc import Sequence

from cogs.table.delivery.channel import ChannelDelivery
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.delivery.live_hands import LiveHands
from cogs.table.delivery.messages import Messages
from cogs.table.delivery.seats import SeatDelivery
from cogs.table.delivery.solo import SoloDelivery
from cogs.table.failures import in_service_terms
from cogs.table.gateway_pulse import GatewayPulse
from engine.table.model import Table
from storage.deliveries import ChannelCursor, Leftover, SeatCursor


class DiscordDisplay:
    def __init__(
        self,
        messages: Messages,
        channel: ChannelDelivery,
        solo: SoloDelivery,
        seats: SeatDelivery,
        hands: LiveHands,
        dms: DirectMessages,
        pulse: GatewayPulse,
    ) -> None:
        self._messages = messages
        self._channel = channel
        self._solo = solo
        self._seats = seats
        self._hands = hands
        self._dms = dms
        self._pulse = pulse

    async def show_table(self, table: Table, cursor: ChannelCursor) -> ChannelCursor:
        with in_service_terms(table.id, "showing the table"):
            return await (self._channel if table.place_kind.shared else self._solo).show(
                table, cursor
            )

    async def shrink(self, table: Table, leftover: Leftover, cursor: ChannelCursor) -> None:
        with in_service_terms(table.id, "shrinking a message"):
            await self._channel.shrink(table, leftover, cursor)

    async def show_seat(self, table: Table, seat: int, cursor: SeatCursor) -> SeatCursor:
        with in_service_terms(table.id, "telling a seat"):
            return await self._seats.show(table, seat, cursor)

    async def reach(self, table: Table) -> None:
        with in_service_terms(table.id, "reaching its channel"):
            await self._messages.reach(table.channel_id)
        await self._pulse.heard(table.guild_id)

    def notice(self, table: Table, owed: Sequence[int]) -> None:
        self._hands.notice(table, owed)
        if table.status == "lobby" and owed:
            self._dms.prepare(seat.person.id for seat in table.seats if seat.person)
