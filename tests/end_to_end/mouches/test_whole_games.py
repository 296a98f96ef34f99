import re

import pytest

from engine.mouches.cards import Card
from tests.support import backstage
from tests.support.mouches.player import play_out, seated
from tests.support.mouches.positions import position


async def assert_told_to_the_end(club, guests):
    view = (await club.stored()).view()
    assert club.table.mentions("wins") == [guests[seat].id for seat in view.outcome.winners]
    assert club.table.labels[:2] == ["Rematch", "Review"]
    assert club.table.pictures[0][0] == "scores.png"
    records = [message for message in club.messages() if message.text.startswith("**Round")]
    assert len(records) == len(view.rounds) == view.last_turn
    for record, past in zip(records, view.rounds, strict=True):
        assert f"Round {past.number} " in record.text
        assert record.text.endswith(f"Total: {past.total}")
        assert (len(record.pictures), record.buttons) == (1, [])


@pytest.mark.parametrize(
    ("players", "way", "options"),
    [
        (2, "table", {"calls": "race"}),
        (3, "slash", {"rules": "swarm"}),
        (4, "slash", {"rules": "original", "rounds": "6"}),
        (5, "table", {"rounds": "6"}),
    ],
)
async def test_a_whole_game(open_club, players, way, options):
    async with open_club(seed=players) as club:
        guests = club.guests(players)
        await club.begin("mouches", guests, **options)
        await play_out(guests, way)
        await assert_told_to_the_end(club, guests)


@pytest.mark.parametrize(
    ("ways", "calls"), [(["table", "slash"], "turns"), (["slash", "table"], "race")]
)
async def test_a_whole_game_with_a_restart_after_every_interaction_and_closed_dms(
    club, ways, calls
):
    guests = club.guests(len(ways))
    guests[0].close_dms()
    club.restarting = True
    await club.begin("mouches", guests, calls=calls, rounds="6")
    await play_out(guests, ways)
    await assert_told_to_the_end(club, guests)
    assert not guests[0].dms
    assert sum("cannot send you DMs" in message.text for message in club.messages()) == 1


async def test_a_relaxed_game_is_played_from_the_dms_alone(club):
    state = position(Card.MIREILLE, Card.SPRAY, Card.SPIDER, Card.COW, Card.BABIES, last=True)
    guests = await seated(club, state, pace="relaxed")
    await play_out(guests, "dm")
    for guest in guests:
        assert "Previous total: " in guest.dms[-1].text
        assert "Final scores" in guest.dms[-1].pictures[-1][1]


async def test_a_game_is_followed_and_played_from_its_text_alone(club):
    """The guests know only what is written, and no picture is sent."""
    backstage.deny_the_bot(club.env, club.channel, "attach_files")
    guests = {guest.id: guest for guest in club.guests(3)}
    await club.begin("mouches", list(guests.values()))
    while "Waiting for" in club.table.text:
        assert not club.table.pictures
        guest = guests[club.table.mentions("Waiting for")[0]]
        screen = (await guest.press(club.table.labels[0])).screen
        numbers = [label for label in screen.labels if label.isdigit()]
        await guest.press(numbers[:2][-1] if numbers else screen.labels[0], screen)

    story = "\n".join(m.text for m in club.messages() if m.text.startswith("**Round"))
    changes = re.findall(r"(\w+) is [^.]* \((\+\d)\)", story) + re.findall(
        r"to (\w+) \((−\d)\)", story
    )
    assert len(changes) == sum(card.points != 0 for card in Card)
    for guest, player in zip(guests.values(), (await club.stored()).view().players, strict=True):
        told = sum(int(points.replace("−", "-")) for name, points in changes if name == guest.name)
        assert told == player.points
        assert f": {told} pt".replace("-", "−") in club.table.line(f"**{guest.name}**")
