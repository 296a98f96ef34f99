"""Where a table is shown, and what that kind of place asks of it."""

from msgspec import Struct

# What a table in a DM stores for its server.
NO_SERVER = 0


class Venue(Struct, frozen=True, kw_only=True):
    """A kind of place."""

    # Others can see the table, so each hand is a message apart. If not, the two are one.
    public: bool
    notifies: bool
    # Nobody is kept waiting: a turn's end is shown for longer, and no computer races a clock.
    self_paced: bool
    has_seasons: bool


SERVER = Venue(public=True, notifies=True, self_paced=False, has_seasons=True)
DM = Venue(public=False, notifies=False, self_paced=True, has_seasons=False)


class Place(Struct, frozen=True):
    """Where a table is shown, or where someone acts."""

    # None outside a server.
    guild_id: int | None
    channel_id: int

    @property
    def venue(self) -> Venue:
        return DM if self.guild_id is None else SERVER
