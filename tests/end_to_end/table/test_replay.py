import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest
from msgspec.structs import replace

from cogs.table.screens import replay as screens
from cogs.ui.screen import Picture
from cogs.ui.words import LANGUAGES
from engine.chance import Chance
from engine.table import flow, moves, replay
from engine.table.model import Person, Seat, Table
from tests.specimens import CLUEDO, MOUCHES
from tests.support import backstage
from tests.support.club import NAMES, Guest
from tests.support.cluedo import player as cluedo
from tests.support.games import execute, finish, morra
from tests.support.watcher import replay_steps

RELEASED = Path(__file__).parents[2] / "formats" / "format_2.sql"


async def test_a_replay_shows_every_hand_and_each_card_that_was_shown(club):
    guests, watcher = club.guests(3), club.guest()
    await cluedo.begun(club, guests=guests, mode="quick")
    while (await club.stored()).view().turn < 4:
        await cluedo.step(await cluedo.awaited(guests), "slash")
    await finish(club, "cluedo", guests)
    await club.restart()
    table = await club.stored()
    words = club.env.bot.contexts.presenters["cluedo"].words("en")
    screen = (await watcher.press("Replay")).screen
    assert screen.ephemeral
    [(_, alt, _)] = screen.pictures
    assert all(f"{guest.name} held" in alt for guest in guests)
    _, *turns, end = [text async for text in replay_steps(watcher, screen)]
    assert len(turns) == len(table.state.turns)
    for text in turns:
        for seat, hand in zip(table.seats, table.state.hands, strict=True):
            [line] = [it for it in text.splitlines() if it.startswith(f"-# {seat.person.name}:")]
            assert all(words(f"card-{card}").split()[-1] in line for card in hand)
    shown = [(text, turn.suggestion) for text, turn in zip(turns, table.state.turns, strict=True)]
    shown = [(text, said.shown) for text, said in shown if said and said.shown]
    assert shown
    assert all(f"shows {words(f'card-{card}.the')}" in text for text, card in shown)
    assert "wins" in end
    await watcher.pick("2", on=screen)
    await watcher.press("Previous", screen)
    assert screen.text == turns[0]


@pytest.mark.parametrize(
    ("specimen", "options", "players"),
    [
        (CLUEDO, {"mode": "classic", "rules": "original"}, 2),
        (CLUEDO, {"mode": "flash"}, 7),
        *((MOUCHES, {"rules": rules}, 3) for rules in MOUCHES.game.options["rules"]),
    ],
)
async def test_every_kind_of_game_replays_wherever_it_ends(club, specimen, options, players):
    bot, game, chance = club.env.bot, specimen.game, Chance(b"replay")
    options = game.default_options | options
    characters = game.variant(options).characters or [""] * players
    seats = tuple(
        Seat(person=Person(n, NAMES[n], "en"), character=characters[n]) for n in range(players)
    )
    table = Table(
        id="", guild_id=0, channel_id=0, seed=b"", options=options, game=game, seats=seats
    )
    state = game.start(options, characters[:players], table.chance)
    table = replace(table, state=state, status="playing")
    endings = [flow.close(table, "stopped")]
    while table.status != "over" and table.moves < 120:
        seat = chance.choice(table.view().awaited)
        action = specimen.wander(table.view(seat), chance)
        table = moves.apply(table, seat, action, "person", bot.services.clock.moment())
        if table.moves in (1, 4, 23):
            endings.append(flow.close(table, "stopped"))
    for index, ended in enumerate([*endings, flow.close(table, "stopped")]):
        states = replay.turn_ends(ended, ended.unsaved)
        assert len(states) == ended.view().turn + 1
        every = screens.steps(bot.contexts.presenters[table.game.id], len(states) - 1)
        for step in every:
            then = replace(ended, state=states[min(step, len(states) - 1)])
            context = bot.contexts.build(then, LANGUAGES[index % len(LANGUAGES)])
            blocks = screens.screen(context, every, step, -1, may_post=True).blocks
            pictures = [block for block in blocks if isinstance(block, Picture)]
            assert any(isinstance(block, str) for block in blocks)
            assert step != every[-1] or (pictures[0].text and pictures[0].draw()[1:4] == b"PNG")


async def test_games_stored_by_the_release_are_listed_and_replayed(club, database_path):
    thawed = database_path.with_name("thawed.db")
    with closing(sqlite3.connect(thawed)) as connection:
        connection.executescript(RELEASED.read_text(encoding="utf-8"))
        people = connection.execute("SELECT DISTINCT person_id, name FROM seats").fetchall()
        places = connection.execute("SELECT guild_id, channel_id FROM tables").fetchall()
    club.guild, channels, members = backstage.recreate(club.env, places, people)
    club.channel, reader = channels[0], Guest(club, members[0])
    await club.restart(database_path=thawed)
    for index in range(2):
        screen = (await reader.slash("games replay")).screen
        buttons = [button for button in screen.buttons if button["label"] == "Revoir"]
        assert len(buttons) == 2
        await reader.press_id(buttons[index]["custom_id"], screen)
        steps = [text async for text in replay_steps(reader, screen)]
        assert len(set(steps)) == len(steps) > 8
        assert screen.pictures[0][0] == "recap.png"


async def test_anyone_posts_a_recap_once_and_a_game_needs_no_screens_for_it(club):
    ana, ben, watcher = club.guests(3)
    await morra(club, ana, ben)
    screen = (await watcher.press("Replay")).screen
    await watcher.press("Post recap", screen)
    recap = club.messages()[-1]
    assert [name for name, *_ in recap.pictures] == ["recap.png"]
    assert f"Posted by {watcher.name}" in recap.text
    assert recap.mentions("wins") == [ana.id]
    assert not recap.pinged
    assert "just been posted" in (await watcher.press("Post recap", screen)).text
    assert club.messages()[-1] == recap
    assert (await ben.press("Replay", recap)).screen.ephemeral


async def test_a_game_in_play_gives_nothing_away(club):
    guests = club.guests(2)
    await cluedo.begun(club, guests=guests)
    table, before = await club.stored(), club.messages()
    for choice in ("replay", "replay:1:0", "recap"):
        answer = await guests[0].press_id(club.custom_id(table, "t", choice))
        assert answer.text == "A game can be replayed once it is over."
    assert club.messages() == before


async def test_a_replay_is_only_for_those_who_can_see_its_channel(club):
    ana, ben, outsider = club.guests(3)
    lobby, allowed = club.channel, discord.PermissionOverwrite(view_channel=True)
    club.channel = club.guild.create_text_channel(
        "staff",
        overwrites={
            club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            **dict.fromkeys((ana.member, ben.member, club.guild.me), allowed),
        },
    )
    await morra(club, ana, ben)
    table, club.channel = await club.stored(), lobby
    listed = (await outsider.slash("games replay")).screen
    assert "Replay" not in listed.labels
    for kind, choice in (("t", "replay"), ("t", "recap"), ("u", f"replay-of:{table.id}")):
        answer = await outsider.press_id(club.custom_id(table, kind, choice), listed)
        assert "cannot replay that game here" in answer.text
    screen = (await ana.slash("games replay")).screen
    await ana.press("Replay", screen)
    assert screen.labels == ["Next"]
    answer = await ana.press_id(club.custom_id(table, "t", "recap"), screen)
    assert "where the game was played" in answer.text
    assert not club.messages()


@pytest.mark.parametrize("archived", [False, True])
async def test_a_private_thread_is_seen_by_its_members_alone(club, archived):
    ana, ben, outsider = club.guests(3)
    await ana.slash("morra start", thread=True)
    parent, [club.channel] = club.channel, club.channel.threads
    await ben.slash("morra join")
    await ana.slash("morra begin")
    await ana.slash("morra leave")
    await club.rig(lambda table, _: flow.close(table, "stopped"))
    thread, club.channel = club.channel, parent
    assert "Replay" in (await outsider.slash("games replay")).screen.labels
    backstage.set_thread(club.env, thread.id, archived=archived)
    club.env.backend.edit_channel(thread.id, {"type": discord.ChannelType.private_thread.value})
    await club.restart()
    assert "Replay" not in (await outsider.slash("games replay")).screen.labels
    assert "Replay" in (await ben.slash("games replay")).screen.labels


async def test_moves_that_cannot_be_read_get_an_apology(club, errors):
    guests = club.guests(2)
    await morra(club, *guests)
    await execute(club, "UPDATE moves SET action = '{'")
    assert "read" in (await guests[0].press("Replay")).text
    assert errors.pop()
