"""The pictures of the players' pages: real messages, one or two phones wide."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from benchmarks.screens import readme
from benchmarks.screens.camera import Camera
from benchmarks.screens.cast import give_avatars, make_cast
from benchmarks.screens.player import open_hand, play, seat_everyone
from benchmarks.screens.readme import in_a_row, offer_of, still
from benchmarks.screens.session import Session, open_session
from simulation.stills import Still

Pictures = dict[str, list[Still]]


async def make_pictures(camera: Camera, seed: int, folder: Path) -> None:
    for scene in (_cluedo, _grand, _cast, _flash, _mouches, _alone, _night):
        people = 10 if scene is _grand else readme.PEOPLE
        async with open_session("en", people, seed, keep=1) as session:
            pictures = await scene(session)
        for name, screens in pictures.items():
            shots = [Image.open(BytesIO(await camera.photograph(screen))) for screen in screens]
            in_a_row(*shots).save(folder / f"{name}.webp", quality=70, method=6)


async def _cluedo(session: Session) -> Pictures:
    host, here = session.guests[0], session.channel.id
    await seat_everyone(session, "cluedo", notes="deduce")
    lobby = still(session, session.newest(here), host)
    await session.slash(host, "cluedo begin")
    await play(session, here, readme.OPENING_MOVES)
    player, (roll, *_, end) = await readme.turn_with_a_card(session)
    notebook = await readme.notebook_of(session, player)
    return {"table": [lobby, roll.screen], "cluedo": [end.screen, notebook]}


async def _grand(session: Session) -> Pictures:
    host, here = session.guests[0], session.channel.id
    await seat_everyone(session, "cluedo", edition="grand")
    await session.slash(host, "cluedo begin")
    await play(session, here, readme.OPENING_MOVES)
    player, (roll, *_) = await readme.turn_with_a_card(session)
    return {"grand": [roll.screen, await readme.notebook_of(session, player)]}


async def _cast(session: Session) -> Pictures:
    host, here = session.guests[0], session.channel.id
    give_avatars(session)
    editor = still(session, await make_cast(session), host)
    await seat_everyone(session, "cluedo", cast="players")
    await session.slash(host, "cluedo begin")
    await play(session, here, readme.OPENING_MOVES)
    _, (roll, *_) = await readme.turn_with_a_card(session)
    return {"cast": [editor, roll.screen]}


async def _flash(session: Session) -> Pictures:
    host, here = session.guests[0], session.channel.id
    await seat_everyone(session, "cluedo", mode="flash")
    await session.slash(host, "cluedo begin")
    await play(session, here, 2 * readme.PEOPLE)
    table = session.newest(here)
    assert table
    hand = await open_hand(session, host, table)
    return {"flash": [still(session, table, host), still(session, hand, host)]}


async def _mouches(session: Session) -> Pictures:
    return {"mouches": await readme.reveal_and_next_round(session)}


async def _alone(session: Session) -> Pictures:
    guest = session.guests[0]
    await session.slash(guest, "cluedo start", in_dm=True)
    game = session.newest(guest.user.dm_channel.id)
    hint = game and offer_of(game, "hint")
    assert game
    assert hint
    await session.press(guest, game, hint)
    case = await readme.case_notebook(session, guest)
    return {"solo": [still(session, game, guest)], "case": [case]}


async def _night(session: Session) -> Pictures:
    host, *others = session.guests
    await session.slash(host, "games night", game="mouches")
    page = session.newest(session.channel.id)
    assert page
    for guest in others:
        join = offer_of(page, "night-join")
        assert join
        await session.press(guest, page, join)
    return {"night": [still(session, page, host)]}
