import discord

from tests.support import evening

DAY = 86400


async def posted(club):
    await club.guest("Manager", moderator=True).slash("games panel")
    return club.table


def said_by_the_bot(club, where=None):
    return [it for it in club.messages(where) if it.message.author_id == club.env.bot.user.id]


async def test_only_a_manager_posts_the_panel_and_only_where_games_may_be_opened(club):
    ana, den = club.guest(moderator=True), club.guild.create_text_channel("den")
    assert "Manage Server" in (await club.guest().slash("games panel")).text
    await evening.choose(ana, "setup-channels", den)
    assert f"<#{den.id}>" in (await ana.slash("games panel")).text
    assert not club.messages()


async def test_each_button_answers_in_private_in_the_readers_language_a_year_later(club):
    panel, zoe = await posted(club), club.guest(french=True)
    before = panel.text
    await club.restart(down_for=365 * DAY)
    answers = {
        "Daily case": "Affaire",
        "Next game night": "Aucune soirée",
        "Notify me": "Je vous mentionnerai",
        "How to play": "Choisissez un jeu",
        "Français": "Venez jouer",
        "Play Cluedo": "Votre table est ouverte",
    }
    for label, expected in answers.items():
        assert expected in (await zoe.press(label, panel)).text
    assert panel.text == before
    assert ((table := await club.stored()).language, table.find(zoe.id)) == ("fr", 0)


async def test_the_panel_speaks_the_language_chosen_in_the_setup(club):
    ana = club.guest(moderator=True)
    screen = (await evening.choose(ana, "setup-language", "fr")).screen
    assert [it["value"] for it in screen.menus[-1]["options"] if it["default"]] == ["fr"]
    panel = await posted(club)
    assert "Venez jouer" in panel.text
    await ana.slash("games settings", text_mode="on")
    copy = (await ana.press("English", panel)).screen
    assert ("Come and play" in copy.text, copy.pictures) == (True, [])


async def test_the_next_night_is_dated_and_linked(club):
    panel, ana = await posted(club), club.guest()
    page = await evening.sign_up(club, [ana], at="in 90 min")
    screen = (await ana.press("Next game night", panel)).screen
    assert f"<t:{round((await evening.stored(club)).starts_at)}:F>" in screen.text
    assert f"/{club.channel.id}/{page.id}" in str(screen.message.components)


async def test_someone_who_may_not_write_there_opens_no_table_from_the_panel(club):
    ana = club.guest()
    silent = {ana.member: discord.PermissionOverwrite(send_messages=False)}
    club.channel = club.guild.create_text_channel("welcome", overwrites=silent)
    panel = await posted(club)
    assert "cannot write" in (await ana.press("Play Cluedo", panel)).text
    assert club.messages() == [panel]


async def test_a_mention_is_answered_once_in_five_minutes_and_other_talk_never(club):
    panel, ana, me = await posted(club), club.guest(), club.env.bot.user.mention
    await ana.member.send(club.channel, "Who is up for a game?")
    await ana.member.send(club.channel, "Nice", reply_to=club.channel.history()[0])
    assert said_by_the_bot(club) == [panel]
    for _ in range(2):
        await ana.member.send(club.channel, f"{me} help")
    _, answer = said_by_the_bot(club)
    assert answer.labels == panel.labels
    await club.wait(301)
    await ana.member.send(club.channel, me)
    assert len(said_by_the_bot(club)) == 3
    assert not club.env.bot.intents.value & ~discord.Intents.default().value


async def test_a_first_dm_is_answered_in_a_known_language_and_leads_to_a_game(club):
    zoe = club.guest(french=True)
    await zoe.slash("games settings", dms="on")
    for text in ("Bonjour", "Tu es là ?"):
        await zoe.member.send_dm(text)
    [answer] = said_by_the_bot(club, zoe.member.user.dm_channel)
    assert "Me prévenir" not in answer.labels
    await zoe.press("Jouer\xa0: Mouches", answer)
    [table] = (await club.env.bot.services.people.open_tables(zoe.id)).values()
    assert (table.game.id, table.language) == ("mouches", "fr")


async def test_pinning_a_dm_is_not_taken_for_a_greeting(club):
    ana = club.guest()
    await club.begin("cluedo", [ana, club.guest()])
    where = ana.member.user.dm_channel
    before = said_by_the_bot(club, where)
    pin = discord.MessageType.pins_add.value
    club.env.backend.create_system_message(
        where.id, pin, ana.id, referenced_message_id=before[0].id
    )
    await club.env.settle()
    assert said_by_the_bot(club, where) == before
