"""A cast of one's own, through the real bot."""

import asyncio
import base64
import json
import re
import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from cogs.table.portraits import MOST_BYTES
from engine.cluedo.actions import Accuse
from simulation.portraits import add_emoji, face, set_avatar
from tests.support import evening
from tests.support.cluedo.cast import give_emoji, page_of, rename
from tests.support.cluedo.player import begun, make, play_out, view_of
from tests.support.traces import content_of, traces

JOKE = {"rose": "the intern", "hall": "#memes", "rope": "the ban hammer"}


def stored(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return [row[0] for row in connection.execute(query)]


def read(text):
    """As Discord shows markdown's escapes."""
    return text.replace("\u2063\\", "")


async def proposed(guest, option="suspect", typed=""):
    return [it["name"] for it in await guest.complete("cluedo accuse", option, typed)]


async def win(guest):
    await make(guest, Accuse(*(await guest.club.stored()).state.envelope), "slash")


async def replayed(guest):
    """Every word of the replay's first page, and its picture."""
    page = (await guest.press("Replay")).screen
    [(_, alt, png)] = page.pictures
    return f"{read(page.text)} {alt}", png


@pytest.fixture
def manager(club):
    return club.guest("Mia", moderator=True)


async def test_a_servers_names_read_in_sentences_and_commands_take_them(club, manager):
    page = await rename(manager, **JOKE, victim="the admin")
    await rename(manager, lounge="the den")
    assert "It was **the intern in #memes with the ban hammer**" in read(page.text)
    first, *others = await begun(club, guests=[club.guest(), club.guest()], cast="server")
    assert "Someone has murdered the admin" in club.table.text
    assert await proposed(first, "room", "mem") == ["#memes"]

    await first.slash("cluedo move", to="Towards the den (2 more steps)")
    await first.slash("cluedo suggest", suspect="The Intern", weapon="the ban hammer")
    suggested = (await view_of(first)).turns[0].suggestion.cards
    assert suggested == ("rose", "rope", "lounge")
    await play_out([first, *others], "slash")
    assert re.search(r"Yes, it was me, .* the admin", club.table.text)


async def test_french_puts_no_article_or_elision_around_a_name(club, manager):
    await rename(manager, rose="le stagiaire", hall="l’ascenseur", rope="les ciseaux")
    first, _ = await begun(club, guests=[club.guest(french=True) for _ in "ab"], cast="server")
    asked = await first.slash("cluedo accuse", suspect="rose", weapon="rope", room="l'ascenseur")
    assert "**le stagiaire dans l’ascenseur avec les ciseaux**" in asked.text


@pytest.mark.parametrize(
    "name", ["@everyone <@1>", "**a** _b_ `c`\\", "[a](https://b.c)", "discord.gg/a", "# a ||b||"]
)
async def test_a_name_is_escaped_in_markdown_and_whole_on_a_label(club, manager, name):
    page = await rename(manager, rose=name)
    sample = page.line("It was").removeprefix("It was **").partition(" in the Hall")[0]
    assert not re.search(r"[*_`|\[\]<>#@/\\]", re.sub(r"\\.", "", sample))
    assert page.menus[0]["options"][0]["label"].replace("\u200b", "") == name


@pytest.mark.parametrize(
    ("card", "name", "cause"),
    [
        ("violet", "THE  Ïntern!", "too much like “the intern”"),
        ("violet", "the \u0456ntern", "too much like “the intern”"),
        ("rope", "Kitchen", "too much like “Kitchen”"),
        ("rope", "moutarde", "too much like “Moutarde”"),
        ("lounge", "Conference room B", "too much like “Conference room A”"),
        ("lounge", "h12", "a square of the board"),
        ("violet", "台所" * 6, "too wide for a button"),
        ("violet", "🍌", "needs a letter or a digit"),
    ],
)
async def test_a_name_that_could_be_confused_is_refused_with_the_cause(
    club, manager, card, name, cause
):
    await rename(manager, rose="the intern", hall="Conference room A")
    page = await rename(manager, **{card: name})
    assert cause in page.text
    assert name not in [option["label"] for option in page.menus[0]["options"]]


async def test_one_bad_name_does_not_lose_the_rest_of_its_form(club, manager):
    form = await manager.pick("rose", "violet", on=await page_of(manager, "rose"))
    page = (await manager.submit(form, rose="Rope", violet="the boss")).screen
    assert "“Rope” was not saved" in page.text
    assert "It was **the boss" in page.text


async def test_a_name_that_no_picture_can_write_is_numbered_in_both(club, manager):
    page = await rename(manager, lounge="台所")
    assert "in 台所 (2)" in page.text
    first, _ = await begun(club, 2, cast="server")
    await first.slash("cluedo move", to="台所")
    assert (await view_of(first)).place == "lounge"


async def test_only_a_manager_edits_and_an_empty_cast_is_not_played(club, manager):
    ana = club.guest()
    assert "Manage Server" in (await ana.slash("cluedo cast")).text
    assert "no cast of its own" in (await ana.slash("cluedo start", cast="server")).text
    page = await rename(manager, rose="the intern")
    club.env.backend.get_member(club.guild.id, manager.id).role_ids.clear()
    assert "Manage Server" in (await manager.press("Clear all", page)).text
    await ana.slash("cluedo start", cast="server")
    assert "the intern" in club.table.text


async def test_each_change_is_undone_in_turn_and_a_double_tap_undoes_one(club, manager):
    await rename(manager, rose="the intern")
    page = await rename(manager, rose="the boss")
    await manager.press("Clear all", page)
    await club.restart()
    undo = page.custom_id("Undo")
    for _ in range(2):
        await manager.press_id(undo, page)
        assert "the boss" in page.text
    for shown in ("the intern", "Miss Scarlett"):
        await manager.press("Undo", page)
        assert shown in page.text
    assert "Undo" not in page.labels


async def test_the_default_cast_is_that_of_new_lobbies_and_nights(club, manager):
    await manager.press("Make it the default", await rename(manager, rose="the intern"))
    ana, ben = club.guests(2)
    for where, chosen in (("a", {}), ("b", {"cast": "stock"})):
        channel = club.guild.create_text_channel(where)
        await ana.slash("cluedo start", where=channel, **chosen)
        assert ("the intern" in club.table_in(channel).text) == (not chosen)
    await ben.slash("mouches start", where=club.guild.create_text_channel("c"))
    await evening.begin(club, [manager, ben], "cluedo", games=1)
    [thread] = await evening.threads(club)
    assert "the intern" in club.table_in(thread).text


async def test_a_game_keeps_its_cast_through_edits_a_restart_and_its_replay(club, manager):
    await rename(manager, **JOKE)
    grin = add_emoji(club.env, club.guild.id, "grin", face("orange", ground=False))
    plain = (await page_of(manager, "rope")).pictures
    assert (await give_emoji(manager, "rope", grin)).pictures != plain
    first, _ = await begun(club, 2, cast="server", edition="standard")
    await rename(manager, rose="the boss")
    assert "the intern" in await proposed(first)
    await win(first)
    before = await replayed(first)
    assert "the ban hammer" in before[0]

    await manager.press("Clear all", await page_of(manager, "rose"))
    club.env.backend.delete_emoji(club.guild.id, int(grin))
    await give_emoji(manager, "rose", add_emoji(club.env, club.guild.id, "other", face("red")))
    await club.restart()
    assert await replayed(first) == before


async def test_an_emoji_that_cannot_be_read_changes_nothing(club, manager):
    page = await page_of(manager, "rose")
    assert "no emoji of its own" in (await manager.pick("rose", on=page, menu=1)).text
    page = await give_emoji(manager, "rose", add_emoji(club.env, club.guild.id, "bad", b"GIF89a"))
    assert "nothing has changed" in page.text
    assert "Undo" not in page.labels


async def test_every_emoji_of_a_large_server_is_offered(club, manager):
    ids = {add_emoji(club.env, club.guild.id, f"e{n:03}", b"") for n in range(130)}
    page = (await manager.pick("rose", on=await page_of(manager, "rose"), menu=1)).screen
    for _ in range(2):
        ids -= {option["value"] for menu in page.menus for option in menu["options"]}
        await manager.press("More emojis", page)
    assert not ids


async def test_a_servers_cast_goes_when_the_bot_leaves(club, manager, database_path):
    await manager.press("Make it the default", await rename(manager, rose="the intern"))
    await give_emoji(manager, "rose", add_emoji(club.env, club.guild.id, "grin", face("red")))
    await begun(club, 2)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert not stored(database_path, "SELECT 1 FROM casts UNION SELECT 1 FROM cast_emojis")
    assert stored(database_path, "SELECT document FROM setups") == ["{}"]


@pytest.mark.parametrize("options", [{}, {"mode": "flash"}, {"edition": "grand"}], ids=str)
async def test_the_players_are_suspects_and_stock_characters_fill_the_rest(club, options):
    guests = [club.guest(name) for name in ("Ana", "Ana", "Rope")]
    club.guest("Bystander")
    await begun(club, guests=guests, cast="players", **options)
    names = await proposed(guests[0])
    assert names[:6] == ["Ana 1", "Ana 2", "Rope 3", "Dr Green", "Mrs Peacock", "Professor Plum"]
    asked = await (await _first(club, guests)).slash(
        "cluedo accuse", suspect="ana 2", weapon="Rope", room="Hall"
    )
    assert "Ana 2 in the Hall with the Rope" in asked.text


async def test_a_player_who_is_a_suspect_is_not_told_that_they_play_themselves(club):
    guests = await begun(club, 3, cast="players")
    waiting = guests[guests.index(await _first(club, guests)) - 1]
    hand = (await waiting.press("My hand")).text
    assert "You hold these cards" in hand
    assert "You play" not in hand


@pytest.mark.parametrize("cast", ["server", "stock"])
async def test_a_game_taken_to_the_dms_says_if_it_leaves_a_cast_behind(club, manager, cast):
    await rename(manager, **JOKE)
    await manager.slash("cluedo start", cast=cast)
    told = (await manager.menu("Play in DMs")).text
    assert "has begun in our DMs" in told
    assert ("has the usual characters" in told) == (cast == "server")
    assert "You play **Miss Scarlett**" in manager.dms[-1].text


async def _first(club, guests):
    table = await club.stored()
    return next(guest for guest in guests if table.seat_of(guest.id) in table.view().awaited)


async def test_a_suspect_keeps_their_name_through_a_new_nickname_or_a_new_owner(club):
    ana, ben, _ = guests = club.guests(3)
    await begun(club, guests=guests, cast="players")
    await ana.slash("cluedo leave")
    await club.guest("Newcomer").slash("cluedo join")
    club.env.backend.get_member(club.guild.id, ben.id).nick = "Benny"
    await ben.hand()
    assert [seat.person.name for seat in (await club.stored()).seats][:2] == ["Newcomer", "Benny"]
    assert (await proposed(ben))[:3] == ["Ana", "Ben", "Chloé"]


async def test_someone_forgotten_becomes_a_stock_character_and_leaves_no_avatar(
    club, database_path
):
    zoe, ben = club.guest("Zoëphine"), club.guest()
    set_avatar(club.env, zoe.id, face("orange"))
    first, _ = await begun(club, guests=[zoe, ben], cast="players")
    await win(first)
    await club.restart()
    text, _ = await replayed(ben)
    assert "Scarlett" not in text

    await zoe.slash("games export")
    files = [m.pictures for m in club.answers[-1].messages if m.pictures]
    [avatar] = json.loads(files[0][0][2])["cast"]
    png = base64.b64decode(avatar["avatar"])
    assert avatar["tables"] == [(await club.stored()).id]
    assert png[-200:] in content_of(database_path)

    await zoe.press("Forget me", (await zoe.slash("games forget")).screen)
    text, _ = await replayed(ben)
    assert "Scarlett" in text
    assert zoe.name not in text + (await ben.press("Review")).text
    assert not traces(database_path, zoe.name, zoe.id)
    assert png[-200:] not in content_of(database_path)


async def test_an_avatar_is_kept_only_of_someone_who_stays_seated_in_such_a_cast(
    club, database_path
):
    ana, ben = club.guests(2)
    await ana.slash("cluedo start", cast="players")
    await ben.slash("cluedo join")
    assert stored(database_path, "SELECT person_id FROM cast_players ORDER BY 1") == [
        ana.id,
        ben.id,
    ]
    await ben.slash("cluedo leave")
    assert stored(database_path, "SELECT person_id FROM cast_players") == [ana.id]
    await ana.press_id(club.custom_id(await club.stored(), "t", "option:cast:stock"))
    assert not stored(database_path, "SELECT person_id FROM cast_players")


def huge():
    Image.new("1", (2000, 2000)).save(file := BytesIO(), "PNG")
    return file.getvalue()


async def test_an_avatar_that_is_missing_damaged_or_too_large_is_an_initial(club):
    good = face("orange")
    contents = [None, b"<svg/>", good[:300], huge(), good + bytes(MOST_BYTES), good]
    guests = club.guests(len(contents))
    for guest, content in zip(guests, contents, strict=True):
        set_avatar(club.env, guest.id, content)
    await begun(club, guests=guests, cast="players", mode="classic")
    pictures = {it.person_id: it.avatar for it in (await club.stored()).cast.players}
    assert [pictures[guest.id][:4] for guest in guests] == [b""] * 5 + [b"\x89PNG"]
    assert club.table.pictures


async def test_no_move_waits_for_an_avatar(club, monkeypatch):
    arrived = asyncio.Event()

    async def slow(_):
        await asyncio.sleep(4)
        arrived.set()
        return face("orange")

    monkeypatch.setattr(club.env.bot.http, "get_from_cdn", slow)
    guests = club.guests(2)
    set_avatar(club.env, guests[0].id, None)
    first, _ = await begun(club, guests=guests, cast="players")
    await first.slash("cluedo move", to="lounge")
    assert (await view_of(first)).place == "lounge"
    assert not arrived.is_set()
    await club.wait(4)
    assert any(it.avatar for it in (await club.stored()).cast.players)


async def test_an_avatar_is_on_its_pawn_and_its_card(open_club, tmp_path):
    shown = []
    for avatar in (None, face("orange")):
        async with open_club(path=tmp_path / f"{len(shown)}.db") as club:
            guests = club.guests(2)
            set_avatar(club.env, guests[0].id, avatar)
            first, _ = await begun(club, guests=guests, cast="players", mode="classic")
            board = club.table.pictures
            await win(first)
            shown.append((board[0][2], (await replayed(first))[1]))
    assert all(initial != avatar for initial, avatar in zip(*shown, strict=True))


async def test_text_mode_has_the_cast_in_words_and_a_game_alone_casts_its_player(club, manager):
    await manager.slash("games settings", text_mode="on")
    page = await rename(manager, rope="the ban hammer")
    assert "Candlestick, Wrench, the ban hammer" in page.text
    assert not page.pictures
    await manager.member.user.slash("cluedo start", cast="players")
    names = await manager.member.user.autocomplete("cluedo accuse", "suspect", "")
    assert [it["name"] for it in names][:2] == ["Mia", "Colonel Mustard"]
