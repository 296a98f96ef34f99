"""Plugs the daily case into the bot: its service, its controls and its part of `/games`."""

from cogs.cluedo.case.controls import control
from cogs.cluedo.case.handlers import CaseHandlers
from cogs.cluedo.case.server import announcement
from cogs.cluedo.vocabulary import LOCALES
from cogs.table.feature import AnnouncementSource
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router
from cogs.ui.screen import Block, Button, Kind, Screen
from cogs.ui.words import words_in
from service.announcements import Occurrence
from service.cluedo.casebook import Casebook
from service.cluedo.cases import CaseService
from service.services import Services


class DailyCase:
    def __init__(self, router: Router, services: Services) -> None:
        casebook = Casebook(services.database, services.clock.unix_time, services.setups.zone_of)
        self.cases = CaseService(services.database, casebook)
        self.handlers = CaseHandlers(self.cases, services.people)
        router.add_verbs(Kind.PERSONAL, self.handlers.verbs(), LOCALES)
        router.add_verbs(Kind.PUBLIC, {"case-open": self.handlers.open}, LOCALES)
        services.export.sections["cases"] = self.cases.export
        services.on_resume.append(lambda: self.cases.excuse_outage(services.last_outage))

    def announcements(self) -> list[AnnouncementSource]:
        def latest(guild_id: int) -> Occurrence:
            today = self.cases.casebook.today(guild_id)
            return Occurrence(today, self.cases.casebook.end_of(today, guild_id))

        async def screen(_guild_id: int, number: int, language: str) -> Screen:
            return announcement(words_in(language, LOCALES), number)

        return [AnnouncementSource("case", latest, screen)]

    def help_buttons(self, request: Request) -> list[Button]:
        return [Button(words_in(request.language, LOCALES)("case-stats"), control("open"))]

    async def stats(self, request: Request, person_id: int) -> list[Block]:
        words, guild_id = words_in(request.language, LOCALES), request.place.guild_id
        # Someone who only plays elsewhere, or in their DMs, has shown this server nothing.
        known_here = guild_id and await self.cases.has_played_in(person_id, guild_id)
        if person_id != request.person.id and not known_here:
            return []
        home = await self.cases.home(request)
        record = await self.cases.record(person_id, self.cases.casebook.today(home), home)
        title = f"### 🕵️ {words('case-stats')}"
        if not record.played:
            typed = words_in(request.person.language, LOCALES)("command-case")
            return [title, words("case-stats.none", command=f"`/cluedo {typed}`")]
        solved, played, unaided = record.solved, record.played, record.without_hints
        return [
            title,
            words("case-stats.solved", solved=solved, played=played, unaided=unaided),
            words("case-stats.streak", streak=record.streak, best=record.best_streak),
        ]
