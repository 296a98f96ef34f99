"""What Discord's documentation says, and both simulators must do alike."""

from contextlib import contextmanager
from io import BytesIO

import discord
import pytest
from discord import ui


@contextmanager
def refused(status, code):
    with pytest.raises(discord.HTTPException) as raised:
        yield
    assert (raised.value.status, raised.value.code) == (status, code)


def screen(text, picture=None):
    view = ui.LayoutView()
    view.add_item(ui.TextDisplay(text))
    if picture:
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{picture}")))
    view.add_item(ui.ActionRow(ui.Button(label="Go", custom_id="go")))
    view.stop()
    return view


def upload(name="board.png"):
    return discord.File(BytesIO(b"picture"), name)


def picture_id(message):
    return message.components[1].items[0].media.attachment_id


class Kept:
    def __init__(self, id):
        self.to_dict = lambda: {"id": id}


async def post(simulator):
    return await simulator.channel.send(view=screen("one", "board.png"), file=upload())


async def open_thread(simulator):
    kind = discord.ChannelType.public_thread
    return await simulator.channel.create_thread(name="game", type=kind)


async def test_a_repeated_nonce_finds_its_message_until_that_is_deleted(simulator):
    first = await simulator.channel.send("one", nonce="n")
    again = await simulator.channel.send("two", nonce="n")
    assert (again.id, again.content) == (first.id, "one")
    await first.delete()
    with refused(404, 10008):
        await simulator.channel.send("three", nonce="n")


async def test_edits_of_old_messages_run_out(simulator):
    message = await simulator.channel.send("one")
    simulator.age_messages(3500, edits_left=0)
    await message.edit(content="young enough")
    simulator.age_messages(200, edits_left=1)
    await message.edit(content="the last")
    with refused(429, 30046):
        await message.edit(content="too many")


async def test_a_file_in_a_component_is_known_only_by_its_media_item(simulator):
    message = await post(simulator)
    assert message.attachments == []
    assert picture_id(message)
    [listed] = (await simulator.channel.send("plain", file=upload())).attachments
    assert listed.filename == "board.png"


async def test_an_edit_keeps_the_files_that_it_lists_and_no_other(simulator):
    message, view = await post(simulator), screen("two", "board.png")
    first = picture_id(message)
    assert picture_id(await message.edit(view=view, attachments=[Kept(first)])) == first
    with refused(400, 50035):
        await message.edit(view=view, attachments=[])
    assert picture_id(await message.edit(view=view, attachments=[upload()])) != first
    with refused(400, 50035):
        await message.edit(view=view, attachments=[Kept(first)])


async def test_an_ordinary_message_can_become_a_v2_one_and_never_the_reverse(simulator):
    message = await simulator.channel.send("Your move", file=upload())
    view, [file] = screen("two", "board.png"), message.attachments
    with refused(400, 50035):
        await message.edit(view=view)
    message = await message.edit(content=None, view=view, attachments=[file])
    assert (message.flags.components_v2, picture_id(message)) == (True, file.id)
    with refused(400, 50035):
        await message.edit(content="Your move", view=None)


@pytest.mark.parametrize("update", [True, False])
async def test_an_answer_can_carry_a_screen_and_returns_its_message(simulator, update):
    message, view = await post(simulator), screen("two", "board.png")

    async def answer(interaction):
        assert interaction.message.attachments == []
        if update:
            return await interaction.response.edit_message(view=view, attachments=[upload()])
        return await interaction.response.send_message(view=view, file=upload(), ephemeral=True)

    shown = (await simulator.press(message, answer)).resource
    assert (shown.id == message.id, shown.flags.ephemeral) == (update, not update)
    assert shown.components[0].content == "two"
    assert picture_id(shown) not in (None, picture_id(message))


async def test_a_follow_up_is_as_public_as_the_thinking_that_it_replaces(simulator):
    async def answer(interaction):
        await interaction.response.defer(thinking=True)
        return await interaction.followup.send("a secret", ephemeral=True)

    assert not (await simulator.press(await post(simulator), answer)).flags.ephemeral


async def test_a_thread_needs_its_own_permission_to_send_and_to_add_people(simulator):
    thread, person = await open_thread(simulator), simulator.person()
    simulator.deny("send_messages")
    await thread.send("one", file=upload())
    await thread.add_user(person)
    assert person.id in simulator.members_of(thread)
    simulator.deny("send_messages_in_threads")
    for request in (thread.send("two"), thread.add_user(person)):
        with refused(403, 50013):
            await request


async def test_a_send_wakes_an_archived_thread_unless_it_is_locked(simulator):
    thread = await open_thread(simulator)
    message = await thread.send("one")
    simulator.set_thread(thread, archived=True)
    for request in (message.edit(content="two"), thread.add_user(simulator.person())):
        with refused(400, 50083):
            await request
    await thread.send("three")
    await message.edit(content="four")
    simulator.set_thread(thread, archived=True, locked=True)
    with refused(403, 160005):
        await thread.send("five")


async def test_a_private_thread_is_closed_to_a_bot_that_was_not_added(simulator):
    thread = simulator.client.get_partial_messageable(simulator.private_thread())
    with refused(403, 50001):
        await thread.send("one")


async def test_a_bulk_overwrite_must_keep_the_entry_point(simulator):
    client, ours = simulator.client, {"name": "games", "description": "Games", "type": 1}
    simulator.add_entry_point()
    with refused(400, 50240):
        await client.http.bulk_upsert_global_commands(client.application_id, [ours])
    launch = {"name": "launch", "type": 4, "handler": 2}
    kept = await client.http.bulk_upsert_global_commands(client.application_id, [ours, launch])
    assert [command["name"] for command in kept] == ["games", "launch"]
