"""Answers `/cluedo case` and the controls of its screens."""

from collections.abc import Sequence
from functools import partial

from cogs.cluedo.case import board, posts
from cogs.cluedo.case.accusing import accusation_form, confirmation_page, result_page
from cogs.cluedo.case.calendar import calendar
from cogs.cluedo.case.clues import opening_page
from cogs.cluedo.case.controls import DAILY, PRACTICE, control, menu_page, reminder_button
from cogs.cluedo.case.notebook import notebook_page, pencilled
from cogs.cluedo.case.steps import hint_page, reasoning_page
from cogs.cluedo.vocabulary import KIND_NAMES, LOCALES
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import VerbHandler
from cogs.ui import screen
from cogs.ui.paging import Page
from cogs.ui.screen import BadControl, Block, Button, Row, Screen, one_of
from cogs.ui.text import timestamp
from cogs.ui.words import words_in
from engine.cluedo.case import attempt as rules
from engine.cluedo.case.attempt import CaseView
from engine.game import Refusal
from service.cluedo.cases import CaseService, Key
from service.cluedo.reminders import ReminderService
from service.people import PeopleService


class CaseHandlers:
    """A control of an attempt has the case's number and `mode`, daily or practice, first."""

    def __init__(
        self, cases: CaseService, reminders: ReminderService, people: PeopleService
    ) -> None:
        self._reminders = reminders
        self._cases = cases
        self._people = people

    def verbs(self) -> dict[str, VerbHandler]:
        verbs: dict[str, VerbHandler] = {
            "open": self.open,
            "clues": self._clues,
            "notes": self._notes,
            "mark": self._mark,
            "hint": self._hint,
            "hinted": self._hinted,
            "accuse": self._accuse,
            "confirm": self._confirm,
            "commit": self._commit,
            "result": self._result,
            "reasoning": self._reasoning,
            "share": self._share,
            "board": self._board,
            "unlist": self._ask_to_remove,
            "unlist-now": self._remove,
            "menu": self._menu,
            "calendar": self._calendar,
            "practise": self._practise,
            "remind": self._set_reminder,
            "text": self._set_text_mode,
        }
        return {f"case-{verb}": handler for verb, handler in verbs.items()}

    async def open(self, request: Request, reply: Reply, number: str = "") -> None:
        view = await self._cases.open(request, screen.number(number) if number else None)
        await self._show_home(request, reply, view)

    async def stats(self, request: Request, person_id: int, *, roomy: bool) -> list[Block]:
        """Only one's own have a calendar, which is one tap away if there is no room for it."""
        words, home = words_in(request.language, LOCALES), await self._cases.home(request)
        today = self._cases.casebook.today(home)
        record = await self._cases.record(person_id, today, home)
        blocks: list[Block] = [f"### 🕵️ {words('case-stats')}"]
        if not record.played:
            typed = words_in(request.person.language, LOCALES)("command-case")
            return [*blocks, words("case-stats.none", command=f"`/cluedo {typed}`")]
        solved, played, unaided = record.solved, record.played, record.without_hints
        blocks.append(words("case-stats.solved", solved=solved, played=played, unaided=unaided))
        blocks.append(words("case-stats.streak", streak=record.streak, best=record.best_streak))
        if person_id != request.person.id:
            return blocks
        if roomy:
            return blocks + calendar(words, await self._cases.attempts(person_id), today)
        return [*blocks, Row((Button(words("case-button.calendar"), control("calendar")),))]

    async def _calendar(self, request: Request, reply: Reply) -> None:
        attempts, words = await self._cases.attempts(request.person.id), reply.words
        days = calendar(words, attempts, await self._cases.today(request))
        today = Row((Button(words("case-button.today"), control("open")),))
        await _show(reply, [f"### {words('case-button.calendar')}", *days, today])

    async def _practise(self, request: Request, reply: Reply) -> None:
        await self.open(request, reply, _picked(request, "picked"))

    async def _set_reminder(self, request: Request, reply: Reply, switch: str) -> None:
        if reminded := one_of({"on": True, "off": False}, switch):
            hour = timestamp(await self._reminders.start(request.person), "t")
            told = reply.words("case-reminder.on", hour=hour)
        else:
            await self._reminders.stop(request.person.id)
            told = reply.words("case-reminder.off")
        await reply.tell(told, [reminder_button(reply.words, reminded=reminded)])

    async def _clues(self, request: Request, reply: Reply, number: str, mode: str) -> None:
        await _show(reply, opening_page(reply.words, await self._read(request, number, mode)))

    async def _notes(self, request: Request, reply: Reply, number: str, mode: str) -> None:
        await _show(reply, notebook_page(reply.words, await self._read(request, number, mode)))

    async def _mark(
        self, request: Request, reply: Reply, number: str, mode: str, column: str
    ) -> None:
        view = await self._read(request, number, mode)
        # A choice names its holder, unless its whole list is about one.
        picked = f"{_picked(request, 'picked')}:{column}"
        mark = partial(rules.mark, pencilled=pencilled(view, picked))
        view = await self._cases.change(request, self._key(number, mode), mark, durable=False)
        await _show(reply, notebook_page(reply.words, view))

    async def _hint(
        self, request: Request, reply: Reply, number: str, mode: str, step: str
    ) -> None:
        hint = partial(rules.hint, number=screen.number(step))
        view = await self._cases.change(request, self._key(number, mode), hint)
        await self._show_hint(request, reply, view, None)

    async def _hinted(
        self, request: Request, reply: Reply, number: str, mode: str, step: str
    ) -> None:
        view = await self._read(request, number, mode)
        await self._show_hint(request, reply, view, screen.number(step))

    async def _accuse(self, request: Request, reply: Reply, number: str, mode: str) -> None:
        reply.expect_form()
        view = await self._read(request, number, mode)
        if view.solution:
            await self._show_home(request, reply, view)
        else:
            await reply.ask(accusation_form(reply.words, view), request.address)

    async def _confirm(self, request: Request, reply: Reply, number: str, mode: str) -> None:
        view = await self._read(request, number, mode)
        cards = [_picked(request, kind) for kind in KIND_NAMES]
        rules.check_accusation(view.position, cards)
        if view.solution:
            await self._show_home(request, reply, view)
        else:
            await _show(reply, confirmation_page(reply.words, view, cards))

    async def _commit(
        self, request: Request, reply: Reply, number: str, mode: str, *cards: str
    ) -> None:
        accuse = partial(rules.accuse, cards=cards, now=self._cases.casebook.unix_time())
        view = await self._cases.change(request, self._key(number, mode), accuse)
        await self._show_home(request, reply, view)

    async def _result(self, request: Request, reply: Reply, number: str, mode: str) -> None:
        await self._show_home(request, reply, await self._read(request, number, mode))

    async def _reasoning(
        self, request: Request, reply: Reply, number: str, mode: str, page: str = "1"
    ) -> None:
        view = await self._read(request, number, mode)
        if not view.solution:
            raise Refusal("case-not-over")
        await _show(reply, reasoning_page(reply.words, view, screen.number(page)))

    async def _share(self, request: Request, reply: Reply, number: str, mode: str) -> None:
        view = await self._read(request, number, mode)
        it, guild_id, person = view.attempt, request.place.guild_id, request.person
        if it.practice:
            raise BadControl
        if not it.accusation:
            raise Refusal("case-not-over")
        if not request.may_post:
            raise Refusal("case-read-only")
        record = await self._cases.record(person.id, it.number, await self._cases.home(request))
        if guild_id is None:
            # Alone in its message, so that a phone's Copy Text takes nothing else.
            await reply.tell(posts.result(reply.words, view, record.streak))
            return
        words = words_in(await self._people.server_language(guild_id) or request.language, LOCALES)
        async with self._cases.sharing(request, it.number):
            await reply.post(posts.shared(words, view, record.streak, person.name))

    async def _board(
        self, request: Request, reply: Reply, number: str = "", page: str = "1"
    ) -> None:
        if (guild_id := request.place.guild_id) is None:
            raise BadControl
        day = await self._cases.published(request, screen.number(number) if number else None)
        turnout = await self._cases.turnout(guild_id, day)
        shown = Page.nearest(screen.number(page), size=board.LINES_A_PAGE, total=turnout.solvers)
        lines = await self._cases.board(guild_id, day, shown.skipped, shown.size)
        blocks = board.board_page(reply.words, day, shown.number, turnout, lines)
        removal = board.removal_menu(reply.words, day, lines) if request.moderator else []
        await _show(reply, [*blocks, *removal])

    async def _ask_to_remove(self, request: Request, reply: Reply, number: str) -> None:
        day = await self._cases.published(request, screen.number(number))
        person_id = screen.number(_picked(request, "picked"))
        name = await self._cases.name_to_remove(request, day, person_id)
        await _show(reply, board.removal_page(reply.words, day, person_id, name))

    async def _remove(self, request: Request, reply: Reply, number: str, person: str) -> None:
        day = await self._cases.published(request, screen.number(number))
        await self._cases.remove(request, day, screen.number(person))
        await self._board(request, reply, number)

    async def _menu(self, request: Request, reply: Reply, number: str, mode: str) -> None:
        view = await self._read(request, number, mode)
        reminded = await self._reminders.is_on(request.person.id)
        text_mode = self._people.reading(request.person.id).text_mode
        page = menu_page(
            reply.words, view, in_server=request.in_server, text_mode=text_mode, reminded=reminded
        )
        await _show(reply, page)

    async def _set_text_mode(
        self, request: Request, reply: Reply, number: str, mode: str, switch: str
    ) -> None:
        view = await self._read(request, number, mode)
        text_mode = one_of({"on": True, "off": False}, switch)
        await self._people.change_settings(request.person, {"text_mode": text_mode})
        reply.set_text_mode(text_mode)
        await self._show_home(request, reply, view)

    async def _show_home(self, request: Request, reply: Reply, view: CaseView) -> None:
        """The story until the notebook is begun, and the result after the accusation."""
        home = await self._cases.home(request)
        today = self._cases.casebook.today(home)
        unfinished = await self._cases.unfinished(request.person.id, today)
        if unfinished == view.attempt.number:
            unfinished = None
        if view.solution:
            record = await self._cases.record(request.person.id, today, home)
            next_at = self._cases.casebook.end_of(today, home)
            reminded = await self._reminders.is_on(request.person.id)
            page = result_page(
                reply.words,
                view,
                record,
                next_at,
                unfinished,
                in_server=request.in_server,
                reminded=reminded,
            )
            await _show(reply, page)
        elif (view.attempt.marks or view.attempt.hints) and not unfinished:
            await _show(reply, notebook_page(reply.words, view))
        else:
            await _show(reply, opening_page(reply.words, view, unfinished))

    async def _show_hint(
        self, request: Request, reply: Reply, view: CaseView, step: int | None
    ) -> None:
        if view.solution or not view.attempt.hints:
            await self._show_home(request, reply, view)
        else:
            await _show(reply, hint_page(reply.words, view, step))

    async def _read(self, request: Request, number: str, mode: str) -> CaseView:
        return await self._cases.read(request, self._key(number, mode))

    def _key(self, number: str, mode: str) -> Key:
        return Key(screen.number(number), one_of({DAILY: False, PRACTICE: True}, mode))


def _picked(request: Request, name: str) -> str:
    if len(picks := request.picks.get(name, ())) != 1:
        raise BadControl
    return picks[0]


async def _show(reply: Reply, blocks: Sequence[Block]) -> None:
    # Without a frame, a phone gives the notebook and the clues a seventh more width.
    await reply.show(Screen(blocks))
