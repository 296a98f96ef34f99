"""Seeded game nights, through the real bot, while things go wrong."""

from collections import Counter

from engine.chance import Chance
from engine.cluedo.standard import KINDS
from engine.night import points
from storage import nights, tables
from tests.end_to_end.chaos.mishaps import Mishaps
from tests.end_to_end.chaos.witness import replayed
from tests.support import evening
from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches

MOST_STEPS = 2000
# Of Cluedo. Before it, nobody knows enough to accuse of their own accord.
LAST_TURN = 4
# With the options that keep them short. Morra's are shortest, so more mishaps fall between games.
GAMES = {"cluedo": {"mode": "quick"}, "mouches": {"rounds": "6"}, "morra": {}}


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range((metafunc.config.getoption("chaos_games") + 1) // 2))


async def test_every_night_ends_and_seats_nobody_twice(open_club, monkeypatch, errors, seed):
    chance = Chance(b"night chaos").fork(seed)
    game = [*GAMES][seed % len(GAMES)]
    async with open_club(seed=seed) as club:
        guests = evening.crowd(club, (8 if game == "morra" else 5) + chance.below(4))
        games = 2 + (chance.below(2) if game == "morra" else 0)
        page = await evening.sign_up(club, guests[:-2], game, games=games)
        if GAMES[game]:
            await evening.set_options(guests[0], page, **GAMES[game])
        mishaps = NightMishaps(club, guests, chance, monkeypatch, errors, page)
        await mishaps.crash_during(guests[0].press("Begin", page))
        for _ in range(MOST_STEPS):
            if (await evening.stored(club)).status == "over":
                break
            await (mishaps.strike() if chance.below(5) == 0 else _play_on(mishaps))
        services = club.env.bot.services
        for _ in range(30):
            if await nights.active(services.database.reader):
                await club.wait(120)

        night = await evening.stored(club)
        assert night.cause in ("played", "too_few")
        assert not await nights.active(services.database.reader)
        assert not services.store.open_by_channel
        planned = [table for played in night.rounds for table in played]
        assert {it.thread_id for it in planned} == {thread.id for thread in club.channel.threads}
        for played in night.rounds:
            assert max(Counter(player for it in played for player in it.players).values()) == 1
        due = Counter(night.people[player].id for it in planned for player in it.players)
        assert await evening.sittings(club) == due
        for it in planned:
            table = await services.store.read(it.id)
            assert it.scores == points.scores(night, it.players, table)
            if table.cause == "played":
                moves = await tables.moves_of(services.database.reader, table)
                assert replayed(table, moves)[-1] == table.state
        podiums = [message for message in club.messages() if message.pictures]
        assert len(podiums) == bool(points.winners(night))
        assert not [message for message in club.messages() if "Stop…" in message.labels]


async def _play_on(mishaps):
    club, chance = mishaps.club, mishaps.chance
    night = await evening.stored(club)
    if night.status == "signup":
        host = next(guest for guest in mishaps.guests if guest.id == night.host.id)
        await host.press_id(mishaps.buttons["Begin"], await mishaps.anchor())
        return
    asked = []
    for thread in club.channel.threads:
        if thread.id in club.env.bot.services.store.open_by_channel:
            table = await club.stored(thread)
            seated = await evening.seated(club, thread, mishaps.guests)
            awaited = [guest for guest in seated if table.wait_of(table.seat_of(guest.id))]
            asked += [(guest, thread) for guest in awaited if guest not in mishaps.asleep]
    if not asked:
        await club.wait(120)
        return
    guest, thread = chance.choice(asked)
    if night.game == "morra":
        move = guest.slash("morra hide", where=thread, fingers=1 + chance.below(3))
    elif night.game == "mouches":
        move = mouches.step(guest, "slash", where=thread)
    else:
        move = await _in_cluedo(guest, thread, chance)
    # The last move of a game sets off the most work.
    await (mishaps.crash_during(move) if len(asked) == 1 and chance.below(2) else move)


async def _in_cluedo(guest, thread, chance):
    """The last interaction of a move, still to be made. People accuse early, and often rightly."""
    table = await guest.club.stored(thread)
    view = table.view(table.seat_of(guest.id))
    if view.phase == "show" or (view.turn < LAST_TURN and chance.below(6)):
        return cluedo.step(guest, "slash", where=thread)
    cards = table.state.envelope if chance.below(3) else map(chance.choice, KINDS)
    options = dict(zip(("suspect", "weapon", "room"), cards, strict=True))
    page = (await guest.slash("cluedo accuse", where=thread, **options)).screen
    return guest.press("Accuse", page)


class NightMishaps(Mishaps):
    def __init__(self, club, guests, chance, patch, errors, page):
        super().__init__(club, guests, chance, patch, errors)
        self.buttons = {label: page.custom_id(label) for label in page.labels}
        self.asleep = []

    async def strike(self):
        mishaps = [
            self.restart,
            self.come_or_go,
            self.come_or_go,
            self.close_dms,
            self.fail_before_a_send,
            self.fail_after_a_send,
            self.fail_to_open_a_thread,
            self.delete_the_page,
            self.fall_asleep,
        ]
        await self.chance.choice(mishaps)()

    async def anchor(self):
        """Any public message will do for a press, if the page is gone."""
        places = (self.club.channel, *self.club.channel.threads)
        return next(message for where in places for message in self.club.messages(where))

    async def come_or_go(self):
        guest, label = (
            self.chance.choice(self.guests),
            self.chance.choice(("Join", "Join", "Leave")),
        )
        on = await self.anchor()
        async with self.club.at_once():
            for _ in range(2):
                await guest.press_id(self.buttons[label], on)

    async def fail_to_open_a_thread(self):
        if self.chance.below(2):
            self.club.env.inject_error("POST", "/channels/*/threads", status=503, times=2)
        else:
            self.club.backstage.lost_answers.append(("POST", "/channels/*/threads"))

    async def delete_the_page(self):
        for message in self.club.messages() if self.club.channel.threads else ():
            if "Stop…" in message.labels:
                self.club.delete(message)

    async def fall_asleep(self):
        self.asleep.append(self.chance.choice(self.guests))
