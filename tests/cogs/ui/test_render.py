from contextlib import nullcontext

import pytest
from discord import ButtonStyle, ChannelType, MediaGalleryItem, Object, SelectOption, ui

from cogs.ui.custom_id import Address
from cogs.ui.render import render
from cogs.ui.screen import (
    Aside,
    Button,
    Choice,
    Control,
    Divider,
    Kind,
    Menu,
    Picture,
    Row,
    Screen,
    ServerMenu,
)


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["- a", "- b", "**Next**", "- c"], "- a\n- b\n\n**Next**\n- c"),
        (["1. a\n2. b\nAfter"], "1. a\n2. b\n\nAfter"),
        (["1. a", "-# About a", "2. b"], "1. a\n-# About a\n2. b"),
        (["- a\n\nAfter"], "- a\n\nAfter"),
        (["a - b", "c"], "a - b\nc"),
    ],
)
async def test_what_follows_a_list_does_not_join_its_last_item(lines, text):
    (shown,) = (await render(Screen(lines), Address())).view.to_components()
    assert shown["content"] == text


async def test_each_block_is_written_as_discord_py_would_write_it():
    move, id = Control(Kind.MOVE, "a"), "1:ab:1:m:a:4c29"
    picture, url = Picture("a.png", "Alt", lambda: b""), "attachment://a.png"
    blocks = [
        "Text",
        picture,
        Aside("Beside", picture),
        Aside("Beside", Button("Link", "https://example.org")),
        Divider(),
        Row((Button("Roll", move, "primary", "🎲"), Button("", move, emoji="🎲", disabled=True))),
        Menu("Pick", move, [Choice("v", "Label", "Note", "🎲", chosen=True)], most=2),
        ServerMenu("Role", move, "roles", [7]),
        ServerMenu("", move, "channels"),
    ]
    chosen = SelectOption(label="Label", value="v", description="Note", emoji="🎲", default=True)
    optional = {"custom_id": id, "min_values": 0}
    theirs = ui.Container(
        ui.TextDisplay("Text"),
        ui.MediaGallery(MediaGalleryItem(url, description="Alt")),
        ui.Section("Beside", accessory=ui.Thumbnail(url, description="Alt")),
        ui.Section("Beside", accessory=ui.Button(label="Link", url="https://example.org")),
        ui.Separator(),
        ui.ActionRow(
            ui.Button(label="Roll", custom_id=id, style=ButtonStyle.primary, emoji="🎲"),
            ui.Button(label="", custom_id=id, emoji="🎲", disabled=True),
        ),
        ui.ActionRow(ui.Select(custom_id=id, placeholder="Pick", options=[chosen], max_values=2)),
        ui.ActionRow(ui.RoleSelect(**optional, placeholder="Role", default_values=[Object(7)])),
        ui.ActionRow(
            ui.ChannelSelect(**optional, channel_types=[ChannelType.text, ChannelType.news])
        ),
        accent_colour=5,
    )
    ours = (await render(Screen(blocks, 5), Address("ab", 1))).view
    assert ours.to_components() == ui.LayoutView().add_item(theirs).to_components()


@pytest.mark.parametrize(("rows", "width", "fits"), [(6, 5, True), (7, 5, False), (1, 6, False)])
async def test_a_screen_that_discord_would_refuse_is_a_fault_of_ours(rows, width, fits):
    row = Row((Button("Link", "https://example.org"),) * width)
    rendered = await render(Screen([Aside("Beside", row.buttons[0]), *[row] * rows], 5), Address())
    with nullcontext() if fits else pytest.raises(ValueError, match="maximum number"):
        assert rendered.view.to_components()
