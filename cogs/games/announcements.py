"""What is posted in a server's chosen channel: the month's podium, and what the games bring."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial

from cogs.games.boards import Boards
from cogs.games.posting import Poster
from cogs.table.delivery.messages import nonce
from cogs.table.feature import AnnouncementSource, Feature
from cogs.table.screens.context import ContextBuilder
from cogs.ui.screen import Screen
from cogs.ui.words import ENGLISH, language_of
from service.announcements import Announcement, Occurrence
from service.services import Services

# Later in the month, last month's podium is no longer news.
PODIUM_DAYS = 7


def add_announcements(
    poster: Poster,
    services: Services,
    contexts: ContextBuilder,
    features: Mapping[str, Sequence[Feature]],
) -> None:
    async def post(source: AnnouncementSource, guild_id: int, channel_id: int, number: int) -> None:
        guild = contexts.client.get_guild(guild_id)
        usual = language_of(guild.preferred_locale.value) if guild else ENGLISH
        language = await services.people.server_language(guild_id) or usual
        if screen := await source.screen(guild_id, number, language):
            await poster.post(channel_id, screen, nonce(guild_id, source.name, number))

    brought = (it for own in features.values() for feature in own for it in feature.announcements())
    for source in (_podium(services, Boards(services.standings, contexts.presenters)), *brought):
        services.announcements.by_name[source.name] = Announcement(
            source.latest, partial(post, source)
        )


def _podium(services: Services, boards: Boards) -> AnnouncementSource:
    """An occurrence's number is its month, as in 202612."""

    def latest(guild_id: int) -> Occurrence:
        now = datetime.fromtimestamp(services.clock.unix_time(), services.setups.zone_of(guild_id))
        first = now.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
        ended, following = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
        number = ended.year * 100 + ended.month
        return Occurrence(number if now.day <= PODIUM_DAYS else 0, following.timestamp())

    async def screen(guild_id: int, number: int, language: str) -> Screen | None:
        return await boards.podium_of(guild_id, f"{number // 100}-{number % 100:02}", language)

    return AnnouncementSource("podium", latest, screen)
