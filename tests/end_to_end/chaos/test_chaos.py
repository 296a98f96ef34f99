"""Seeded games of both kinds, through the real bot, while things go wrong.

`pytest tests/end_to_end/chaos --chaos-games 1000 -n 2` plays a long run.
"""

from contextlib import suppress

from cogs.ui import custom_id
from engine.chance import Chance
from engine.table.audiences import CHANNEL
from storage import deliveries
from tests.end_to_end.chaos.mishaps import Mishaps
from tests.end_to_end.chaos.witness import Witness
from tests.specimens import SPECIMENS
from tests.support import backstage
from tests.support.cluedo import player as cluedo
from tests.support.cluedo.cast import rename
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
        options = specimen.allowed(options)
        if options.get("cast") == "server":
            await rename(club.guest(moderator=True), rose="the intern", rope="the ban hammer")
        computers = max(computers, game.variant(options).seats[0] - len(guests))
        await club.begin(game.id, guests, computers=computers, **options)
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
        guest = chance.choice(away)
        mishaps.live_hands.pop(guest, None)
        await guest.slash(f"{table.game.id} join")
        return
    asked = [g for g in guests if g not in away and table.wait_of(table.seat_of(g.id))]
    assert asked, "the table has stalled"
    guest, player = chance.choice(asked), PLAYERS[table.game.id]
    ways = ["slash", *(["table"] * 3 * club.has_table), *(["dm"] * bool(guest.dms))]
    way, live_hand = chance.choice(ways), mishaps.live_hands.pop(guest, None)
    if way == "slash":
        await player.step(guest, way)
    elif way == "table":
        await _from_the_table(guest, player, table, chance)
    else:
        await _from_dms(guest, player, table, live_hand, mishaps)


async def _from_the_table(guest, player, table, chance):
    owed = await deliveries.all_owed(guest.club.env.bot.services.database.reader)
    if (table.id, CHANNEL) not in owed:
        await player.step(guest, "table")
    elif chance.below(2):
        await guest.slash(f"{table.game.id} table")
    else:
        # A mishap has kept the table from being updated.
        with suppress(NoSuchButton):
            await player.step(guest, "table")


async def _from_dms(guest, player, table, live_hand, mishaps):
    dm = guest.dms[-1]
    questions = {custom_id.read(button["custom_id"])[0].question for button in dm.buttons}
    is_current = table.view(table.seat_of(guest.id)).question in questions
    if dm.ordinary and not (is_current and mishaps.chance.below(2)):
        await player.step(guest, await guest.hand(dm))
    elif dm.ordinary or dm == live_hand:
        await player.step(guest, "dm")
    else:
        # They have played elsewhere since, or a mishap has struck: the bot has let this hand go.
        with suppress(NoSuchButton):
            await player.step(guest, "dm")
        return
    mishaps.live_hands[guest] = dm


async def _let_the_dust_settle(club):
    for _ in range(100):
        if not await deliveries.all_owed(club.env.bot.services.database.reader):
            return
        await club.wait(120)
    raise AssertionError("something is still owed")
