"""People who play game after game at one table, by buttons alone, from what they are shown."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from discord import ButtonStyle

from simulation.fake_discord.answers import FIRST_ANSWER_TIME
from simulation.fake_discord.components import Json
from simulation.fake_discord.controls import (
    any_option,
    choice_of,
    doing,
    is_answered,
    making,
    position,
    questions_of,
    turn_of,
)
from simulation.fake_discord.server import FakeDiscord
from simulation.fake_discord.world import Channel, Interaction, Message, Person

# They keep no notes, so they guess at this turn. Games of Cluedo then have a usual length.
ACCUSING_TURN = 36
_FOR_THE_HOST = {"Begin", "Rematch", "Resume"}
_MY_HAND = ("My hand", "Ma main")


class Overtaken(Exception):
    """The table moved on in the middle of a decision, as when its time ran out."""


@dataclass
class Move:
    """The last interaction of a decision: the one that should change the table."""

    interaction: Interaction
    # The table as it stood.
    before: str
    # When the table first showed something else.
    shown_at: float = math.inf

    @property
    def delay(self) -> float:
        return self.shown_at - self.interaction.sent_at

    @property
    def verb(self) -> str:
        return next(iter(choice_of(self.interaction.data)), "")


@dataclass(eq=False)
class Party:
    fake: FakeDiscord
    channel: Channel
    # The host comes first.
    people: Sequence[Person]
    game: str
    options: dict[str, str] = field(default_factory=dict)
    # Those who play from their DMs. They use the table only when their DMs offer no way to play.
    in_dms: Collection[Person] = ()
    # Awaited before a decision, and between its taps.
    think: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0)
    read: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0)
    moves: list[Move] = field(default_factory=list)
    # The table, when the current decision began.
    _before: str = ""

    def __post_init__(self) -> None:
        for person in self.people:
            # So that whoever waits on the channel also wakes for a DM.
            person.dms.changed = self.channel.changed

    @property
    def table(self) -> Message | None:
        return next((m for m in reversed(self.channel.messages) if m.is_table), None)

    @property
    def awaited(self) -> list[Person]:
        ids = self.table.mentions("Waiting for") if self.table else []
        return [person for person in self.people if person.id in ids]

    async def seated(self) -> None:
        """Waits for the table of a game that is already stored."""
        await self.channel.until(lambda: self.table)

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()

    async def move(self) -> None:
        """Makes one decision, and waits until the table shows it."""
        await self.shown(await self.decide())

    async def insist(self) -> None:
        """Makes the last move again if nothing has come of it, as people do."""
        if self.moves and self.moves[-1].before == position(self.table):
            again = await self.fake.repeat(self.moves[-1].interaction)
            self.moves.append(Move(again, self.moves[-1].before))
            await self.shown(self.moves[-1])

    async def shown(self, move: Move) -> None:
        await self.channel.until(lambda: position(self.table) not in ("", move.before))
        assert self.table
        move.shown_at = self.table.written_at
        # Nobody presses again while their last press is still being answered.
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_ANSWER_TIME):
                await self.channel.until(lambda: is_answered(move.interaction))

    async def decide(self) -> Move:
        """Returns as soon as its last interaction has left."""
        while True:
            await self.think()
            await self.channel.until(self._may_act)
            table, self._before = self.table, position(self.table)
            with suppress(Overtaken):
                made = await (self._answer(table, Random(self._before)) if table else self._start())
                self.moves.append(Move(made, self._before))
                return self.moves[-1]

    def _may_act(self) -> bool:
        table = self.table
        return not table or bool(self.awaited or table.buttons.keys() & _FOR_THE_HOST)

    async def _start(self) -> Interaction:
        options = self.options | {"language": "en"}
        return await self.fake.command(
            self.people[0], self.channel, f"{self.game} start", **options
        )

    async def _answer(self, table: Message, luck: Random) -> Interaction:
        buttons, host, press = table.buttons, self.people[0], self.fake.press
        for label in buttons.keys() & {"Rematch", "Resume"}:
            return await press(host, table, buttons[label])
        if "Begin" in buttons:
            seated = "".join(line for line in table.text.splitlines() if "Another game" not in line)
            guests = (p for p in self.people if p.name not in seated and str(p.id) not in seated)
            guest = next(guests, None)
            return await press(guest or host, table, buttons["Join" if guest else "Begin"])
        person = self.awaited[0]
        hand = await self._hand_in_dms(person, table) if person in self.in_dms else None
        if self.game == "cluedo":
            return await self._in_cluedo(
                person, table, hand or self._hand_over(table, person), luck
            )
        if "Bet" in buttons:
            hand = hand or await self._open(person, table, buttons["Bet"])
            bets = [button for label, button in hand.buttons.items() if label.isdecimal()]
            # Small bets are likelier, or everyone would soon be out of flies.
            return await press(person, hand, min(luck.choices(bets, k=3), key=bets.index))
        hand = hand or self._hand_over(table, person)
        # After a restart, a hand may still be waiting for someone else's call.
        if not hand or (making(table, "call") and not making(hand, "call")):
            hand = await self._open_hand(person, table)
        # Low calls are the likely ones. A pass beside them is a secret, and changes no table.
        moves = making(hand, "call")[:10] or making(hand, "spray", "whistle", "pass", "give")
        return await press(person, hand, luck.choice(moves))

    async def _in_cluedo(
        self, person: Person, table: Message, hand: Message | None, luck: Random
    ) -> Interaction:
        buttons, press = table.buttons, self.fake.press
        if "Show a card" in buttons:
            if not (hand and person in self.in_dms and doing(hand, "show")):
                hand = await self._open(person, table, buttons["Show a card"])
            return await press(person, hand, luck.choice(doing(hand, "show")))
        if turn_of(table) >= ACCUSING_TURN and "Accuse…" in buttons:
            page = await self._read(await self._tap(person, table, hand, buttons["Accuse…"]))
            return await self._accuse(person, page, luck)
        if "Suggest…" in buttons:
            if not (hand and doing(hand, "weapons")):
                hand = await self._open(person, table, buttons["Suggest…"])
            weapons = await self._open(person, hand, luck.choice(doing(hand, "weapons")))
            return await press(person, weapons, luck.choice(doing(weapons, "suggest")))
        if "Roll" in buttons or ("Accuse…" in buttons and doing(table, "move")):
            first = making(table, "roll") or doing(table, "move")
            return await self._tap(person, table, hand, luck.choice(first))
        hand = hand or await self._open_hand(person, table)
        return await press(person, hand, luck.choice(making(hand, "end") or doing(hand, "move")))

    async def _open_hand(self, person: Person, table: Message) -> Message:
        return await self._open(person, table, table.buttons["My hand"])

    async def _accuse(self, person: Person, page: Message, luck: Random) -> Interaction:
        for kind, _ in enumerate(page.selects):
            select = page.selects[kind]
            page = await self._read(
                await self.fake.pick(person, page, select, any_option(select, luck))
            )
        return await self.fake.press(person, page, page.styled(ButtonStyle.danger)[0])

    async def _tap(
        self, person: Person, table: Message, hand: Message | None, button: Json
    ) -> Interaction:
        """Presses one of the table's buttons, in the hand if it is there too."""
        in_hand = hand and button["custom_id"] in (b["custom_id"] for b in hand.buttons.values())
        return await self.fake.press(person, hand if hand and in_hand else table, button)

    async def _hand_in_dms(self, person: Person, table: Message) -> Message | None:
        """The DM that asks what the table asks, if there is one or `My hand` brings it."""
        latest = sorted(person.dms.messages[-3:], key=lambda dm: dm.written_at, reverse=True)
        for dm in latest:
            if _asks_the_same(dm, table):
                return dm
        for dm in latest:
            for label in dm.buttons.keys() & _MY_HAND:
                return await self._open(person, dm, dm.buttons[label])
        return None

    def _hand_over(self, table: Message, person: Person) -> Message | None:
        """A turn goes on in the hand that its last tap opened, which hides the table."""
        theirs = (m.interaction for m in reversed(self.moves) if m.interaction.person is person)
        hand = next((made.screen for made in theirs), None)
        below = hand and not hand.deleted and hand.created_at > table.created_at
        return hand if hand and below and questions_of(hand) == questions_of(table) else None

    async def _open(self, person: Person, message: Message, button: Json) -> Message:
        return await self._read(await self.fake.press(person, message, button))

    async def _read(self, made: Interaction) -> Message:
        """The private screen that answers it, once they have thought about it."""
        await self._think_about(lambda: made.screen and made.screen.buttons)
        assert made.screen
        return made.screen

    async def _think_about(self, shown: Callable[[], object]) -> None:
        await self.channel.until(lambda: shown() or position(self.table) != self._before)
        await self.read()
        if position(self.table) != self._before:
            raise Overtaken


def _asks_the_same(hand: Message, table: Message) -> bool:
    if "Bet" in table.buttons:
        # That button lasts from round to round, so it does not name the question.
        return bool(doing(hand, "bet")) and turn_of(hand) == turn_of(table)
    return questions_of(hand) == questions_of(table)


_NAMES = ("Ana", "Ben", "Chloé", "David", "Emma")
_CLUEDO_OPTIONS = [
    {"mode": mode, "notes": notes} for mode in ("classic", "quick") for notes in ("facts", "deduce")
]


def make_parties(
    fake: FakeDiscord, count: int, size: int | None = None, *, grand: bool = False
) -> list[Party]:
    """Cluedo and Mouches by turns, each in a server of its own. Sizes go from three to five.

    With `grand`, one Cluedo table in four is of that edition, with each set of options in turn.
    """
    world, parties = fake.world, []
    for number in range(count):
        people = [
            world.add_person(f"{name} {number}", "fr" if seat == 2 else "en-US")
            for seat, name in enumerate(_NAMES[: size or 3 + number % 3])
        ]
        lap, place = divmod(number // 2, len(_CLUEDO_OPTIONS))
        edition = {"edition": "grand"} if grand and place == lap % len(_CLUEDO_OPTIONS) else {}
        cluedo = ("cluedo", _CLUEDO_OPTIONS[place] | edition)
        game, options = ("mouches", {}) if number % 2 else cluedo
        parties.append(Party(fake, world.add_channel(), people, game, options))
    return parties
