"""Plugs the daily case into the bot: its services, its controls and its part of `/games`."""

from cogs.cluedo.case import posts
from cogs.cluedo.case.controls import OPEN_TODAY, control
from cogs.cluedo.case.handlers import CaseHandlers
from cogs.cluedo.vocabulary import LOCALES
from cogs.table import failures
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.delivery.messages import nonce
from cogs.table.feature import AnnouncementSource
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router
from cogs.ui.custom_id import Address
from cogs.ui.render import render
from cogs.ui.screen import Block, Button, Kind, Screen
from cogs.ui.words import words_in
from service.announcements import Occurrence
from service.cluedo.casebook import Casebook
from service.cluedo.cases import CaseService
from service.cluedo.reminders import ReminderService
from service.services import Services


class DailyCase:
    def __init__(self, router: Router, services: Services, dms: DirectMessages) -> None:
        self._people, self._dms = services.people, dms
        casebook = Casebook(services.database, services.clock.unix_time, services.setups.zone_of)
        self.cases = CaseService(services.database, casebook)
        reminders = ReminderService(services.database, casebook, self._remind)
        self.handlers = CaseHandlers(self.cases, reminders, services.people)
        router.add_verbs(Kind.PERSONAL, self.handlers.verbs(), LOCALES)
        router.add_verbs(Kind.PUBLIC, {"case-open": self.handlers.open}, LOCALES)
        services.export.sections |= {"cases": self.cases.export, "case_reminders": reminders.export}
        services.on_resume.append(lambda: self.cases.excuse_outage(services.last_outage))
        services.on_resume.append(reminders.resume)
        services.on_close.append(reminders.close)

    def announcements(self) -> list[AnnouncementSource]:
        def latest(guild_id: int) -> Occurrence:
            today = self.cases.casebook.today(guild_id)
            return Occurrence(today, self.cases.casebook.end_of(today, guild_id))

        async def screen(guild_id: int, number: int, language: str) -> Screen:
            solvers = await self.cases.board(guild_id, number - 1, 0, posts.MOST_NAMED)
            turnout = await self.cases.turnout(guild_id, number - 1)
            streak = await self.cases.server_streak(guild_id, number)
            return posts.announcement(words_in(language, LOCALES), number, solvers, turnout, streak)

        return [AnnouncementSource("case", latest, screen)]

    def help_buttons(self, request: Request) -> list[Button]:
        return [Button(words_in(request.language, LOCALES)("case-stats"), control("open"))]

    def panel_buttons(self, language: str) -> list[Button]:
        return [Button(words_in(language, LOCALES)("case-stats"), OPEN_TODAY)]

    async def stats(self, request: Request, person_id: int, *, roomy: bool) -> list[Block]:
        guild_id = request.place.guild_id
        # Someone who only plays elsewhere, or in their DMs, has shown this server nothing.
        known_here = guild_id and await self.cases.has_played_in(person_id, guild_id)
        if person_id != request.person.id and not known_here:
            return []
        return await self.handlers.stats(request, person_id, roomy=roomy)

    async def _remind(self, person_id: int, language: str, number: int, last: bool) -> None:
        words = words_in(self._people.reading(person_id).language or language, LOCALES)
        rendered = await render(posts.reminder(words, number, last=last), Address())
        with failures.in_service_terms("", "sending a reminder"):
            await self._dms.send(person_id, rendered, nonce(person_id, "case", number), notify=True)
