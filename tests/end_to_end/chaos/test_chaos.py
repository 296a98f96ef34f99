"""Seeded games of both kinds, through the real bot, while things go wrong.

`pytest tests/end_to_end/chaos --chaos-games 1000 -n 2` plays a long run.
"""

from contextlib import suppress

from engine.chance import Chance
from engine.table.audiences import CHANNEL
from storage import deliveries
from tests.end_to_end.chaos.mishaps import Mishaps
from tests.end_to_end.chaos.witness import Witness
from tests.specimens import SPECIMENS
from tests.support import backstage
from tests.support.cluedo import player as cluedo
from tests.support.mouches import player as mouches
from tests.support.shown import NoSuchButton

PLAYERS = {"cluedo": cluedo, "mouches": mouches}
MOST_STEPS = 3000


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(metafunc.config.getoption("chaos_games")))


async def test_every_game_ends_equals_its_replay_and_leaks_nothing(
    open_club, seed, monkeypatch, errors
):
    specimen, chance = SPECIMENS[seed % len(SPECIMENS)], Chance(b"chaos").fork(seed)
    game = specimen.game
    async with open_club(seed=seed) as club:
        guests = club.guests(2 + chance.below(2))
        if chance.below(4):
            backstage.deny_the_bot(club.env, club.channel, "attach_files")
        computers, options = (
            chance.below(3),
            {
                "pace": chance.choice(("live", "live", "relaxed")),
                "language": chance.choice(("en", "fr")),
                **{name: chance.choice(values) for name, values in game.options.items()},
            },
        )
        # Even a short run meets each value of the game's first option.
        name, values = next(iter(game.options.items()))
        options[name] = values[seed // len(SPECIMENS) % len(values)]
        await club.begin(game.id, guests, computers=computers, **specimen.allowed(options))
        mishaps = Mishaps(club, guests, chance, monkeypatch, errors)
        for _ in range(MOST_STEPS):
            if (await club.stored()).status == "over":
                break
            if chance.below(5) == 0 and club.has_table:
                await mishaps.strike()
            else:
                await _play_on(mishaps)
        await _let_the_dust_settle(club)

        table, witness = await club.stored(), Witness(club, specimen)
        assert table.cause == "played"
        assert await witness.replay() == table.state
        assert await witness.check_every_message()
        witness.check_names(guests)
        assert {"Rematch", "Revanche"} & set(club.table.labels)


async def _play_on(mishaps):
    """One move by someone who is awaited."""
    club, guests, chance = mishaps.club, mishaps.guests, mishaps.chance
    table = await club.stored()
    away = [guest for guest in guests if table.seats[table.seat_of(guest.id)].away]
    if away and (table.status == "paused" or chance.below(3) == 0):
        await chance.choice(away).slash(f"{table.game.id} join")
        return
    asked = [g for g in guests if g not in away and table.wait_of(table.seat_of(g.id))]
    assert asked, "the table has stalled"
    guest, player = chance.choice(asked), PLAYERS[table.game.id]
    ways = ["slash", *(["table"] * 3 * club.has_table), *(["dm"] * bool(guest.dms))]
    way = chance.choice(ways)
    if way != "slash" and await _is_stale(guest, way, table):
        # They press it all the same, half the time. Only here may a button be missing.
        if chance.below(2):
            with suppress(NoSuchButton):
                await player.step(guest, way)
        else:
            await guest.slash(f"{table.game.id} table")
        return
    await player.step(guest, way)


async def _is_stale(guest, way, table):
    """Whether a mishap has kept the bot from bringing their screen up to date."""
    club = guest.club
    audience = CHANNEL if way == "table" else table.seat_of(guest.id)
    owed = await deliveries.all_owed(club.env.bot.services.database.reader)
    if any(it.audience == audience for it in owed):
        return True
    return way == "dm" and not table.seats[audience].takes_dms


async def _let_the_dust_settle(club):
    for _ in range(100):
        if not await deliveries.all_owed(club.env.bot.services.database.reader):
            return
        await club.wait(120)
    raise AssertionError("something is still owed")
