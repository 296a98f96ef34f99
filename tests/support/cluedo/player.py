"""Plays Cluedo through Discord's interface, as a person would.

`way` is "table" (the channel's buttons), "dm" (those of the latest DM) or "slash".
"""

from itertools import product

from msgspec.structs import asdict, astuple

from cogs.cluedo.presenter import PRESENTER
from cogs.ui import custom_id
from cogs.ui.words import LANGUAGES
from engine.chance import Chance
from engine.cluedo.actions import Accuse, End, Move, Passage, Roll, Show, Suggest
from engine.cluedo.game import GAME
from tests.support.shown import NoSuchButton

MOST_MOVES = 2000


async def view_of(guest, where=None):
    table = await guest.club.stored(where)
    return table.view(table.seat_of(guest.id))


async def awaited(guests, where=None):
    """The guest who is awaited; None if nobody is, or a computer."""
    table = await guests[0].club.stored(where)
    seats = table.view().awaited
    return next((guest for guest in guests if table.seat_of(guest.id) in seats), None)


async def begun(club, players=3, *, where=None, guests=None, **options):
    """Begins a game, quick unless told otherwise. Returns its guests, the first to play first."""
    guests = guests or club.guests(players)
    await club.begin("cluedo", guests, where=where, **{"mode": "quick"} | options)
    table = await club.stored(where)
    first = table.view().player or 0
    return sorted(guests, key=lambda guest: (table.seat_of(guest.id) - first) % len(table.seats))


async def ask(suggester, refuter, way="table", *, where=None, matching=1):
    """Suggests so that the next player holds so many of the cards. Returns those cards."""
    held = (await view_of(refuter, where)).hand
    view = await view_of(suggester, where)
    suspect, weapon, room = next(
        trio
        for trio in product(*view.edition.kinds)
        if trio[2] != view.place and len(set(trio) & set(held)) == matching
    )
    await make(suggester, Move(room), way, where=where)
    await make(suggester, Suggest(suspect, weapon), way, where=where)
    return [card for card in (suspect, weapon, room) if card in held]


async def step(guest, way="table", *, where=None):
    """Makes one sensible move for a guest who is awaited. Returns the last answer."""
    view = await view_of(guest, where)
    action = GAME.think(view, "expert", Chance(b"player").fork(view.question))
    if isinstance(action, Move) and action.to not in view.edition.rooms:
        rooms = (room for room in view.edition.rooms if room != view.place)
        action = Move(min(rooms, key=lambda room: view.edition.board.distance(action.to, room)))
    if action == Passage() and not view.mode.dice:
        action = Move(view.edition.board.passages[view.place])
    return await make(guest, action, way, where=where)


async def play_out(guests, way="table", *, where=None):
    for _ in range(MOST_MOVES):
        guest = await awaited(guests, where)
        if guest is None:
            return
        await step(guest, way, where=where)
    raise AssertionError("the game does not end")


async def make(guest, action, way="table", *, where=None):
    if way == "slash":
        return await _by_command(guest, action, where)
    screen = guest.screen_for(way, where)
    if way == "table" and (await view_of(guest, where)).phase in ("walk", "end"):
        screen = await guest.live_hand(screen)
    match action:
        case Roll():
            return await _press(guest, screen, "roll")
        case Passage():
            return await press_choice(guest, screen, "passage")
        case Move(room):
            if screen.menus and room in [option["value"] for option in screen.menus[0]["options"]]:
                return await guest.pick(room, on=screen)
            return await press_choice(guest, screen, f"move:{room}")
        case Suggest(suspect, weapon, room=str(room)):
            for key in ("suggest", "change-pick"):
                if _label(screen, key):
                    screen = (await _press(guest, screen, key)).screen
            for cards in (suspect, f"{suspect}:{weapon}"):
                screen = (await press_choice(guest, screen, f"pick:{cards}")).screen
            return await press_choice(guest, screen, f"pick:{suspect}:{weapon}:{room}")
        case Suggest(suspect, weapon):
            for key in ("suggest", "suggest-here"):
                if _label(screen, key):
                    screen = (await _press(guest, screen, key)).screen
            screen = (await press_choice(guest, screen, f"weapons:{suspect}:lapse")).screen
            return await press_choice(guest, screen, f"suggest:{suspect}:{weapon}:lapse")
        case Show(card):
            if way == "table":
                screen = (await _press(guest, screen, "to-hand.show")).screen
            return await press_choice(guest, screen, f"show:{card}")
        case Accuse():
            return await _press(guest, await drafted(guest, action, screen), "accusation.yes")
        case End():
            if not _label(screen, "end-turn"):
                return await _by_command(guest, action, where)
            return await press_choice(guest, screen, "end")


async def drafted(guest, accusation, screen=None):
    """The page on which only Accuse is left to press."""
    page = (await _press(guest, screen or guest.club.table, "accuse")).screen
    if not page.menus:
        # The button was on a screen that is out of date.
        raise NoSuchButton("accuse")
    for menu, card in enumerate(astuple(accusation)):
        page = (await guest.pick(card, on=page, menu=menu)).screen
    return page


async def _by_command(guest, action, where):
    command = f"cluedo {type(action).__name__.lower()}"
    answer = await guest.slash(command, where=where, **_options(action))
    if isinstance(action, Accuse):
        return await _press(guest, answer.screen, "accusation.yes")
    return answer


def _options(action):
    return {name: value for name, value in asdict(action).items() if value is not None}


def _label(screen, key):
    labels = (PRESENTER.words(language)(key) for language in LANGUAGES)
    return next((label for label in labels if label in screen.labels), None)


async def _press(guest, screen, key):
    if label := _label(screen, key):
        return await guest.press(label, screen)
    raise NoSuchButton(f"{key} on {screen}")


async def press_choice(guest, screen, choice):
    """For buttons whose wording varies."""
    for button in screen.buttons:
        _, control = custom_id.read(button["custom_id"])
        if control.choice == choice:
            return await guest.press(button["label"], screen)
    raise NoSuchButton(f"{choice} on {screen}")
