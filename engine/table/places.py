"""Where a table is shown, and what differs between a server and someone's DMs."""

from msgspec import Struct

# What a table in a DM stores for its server.
NO_SERVER = 0


class PlaceKind(Struct, frozen=True, kw_only=True):
    # Others can see the table, so each seat is told apart, in its own language.
    shared: bool
    # The end of a turn is shown so many times longer, where a press can cut it short.
    interlude_scale: float
    # Nobody is kept waiting, so no computer races a clock.
    self_paced: bool
    has_seasons: bool


SERVER = PlaceKind(shared=True, interlude_scale=1, self_paced=False, has_seasons=True)
DM = PlaceKind(shared=False, interlude_scale=4, self_paced=True, has_seasons=False)


class Place(Struct, frozen=True):
    """Where a table is shown, or where someone acts."""

    # None outside a server.
    guild_id: int | None
    channel_id: int

    @property
    def kind(self) -> PlaceKind:
        return DM if self.guild_id is None else SERVER
