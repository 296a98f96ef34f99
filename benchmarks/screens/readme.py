"""The README's pictures: an animation of one Cluedo turn, and three screens to go beside it."""

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from simcord import MemberActor

from benchmarks.screens import sheets
from benchmarks.screens.camera import PHONE, SCALE, Camera
from benchmarks.screens.controls import Offer, offers
from benchmarks.screens.limits import TALLEST
from benchmarks.screens.player import LONGEST_GAME, awaited, open_hand, play, seat_everyone
from benchmarks.screens.session import Session, open_session
from hosting.demo.internals.simulator import Message
from simulation.stills import Still, still_of

# Those that have a README.
LANGUAGES = ("en", "fr")
PEOPLE = 4
# Enough for the pawns to spread out, and for a notebook to have something to say.
OPENING_MOVES = 36
# How the choice of each of a turn's five taps begins.
TAPS = ("roll", "move:", "weapons:", "suggest:", "end")
READING_MS = 1700
TAPPING_MS = 700
# The bot's avatar and its margin, which are cut off to leave the screens more of the page.
GUTTER = 64 * SCALE
FINGERTIP = 24 * SCALE


@dataclass(frozen=True)
class Tap:
    screen: Still
    label: str


async def make_pictures(camera: Camera, language: str, seed: int, folder: Path) -> None:
    async with open_session(language, PEOPLE, seed, keep=1) as session:
        await seat_everyone(session, "cluedo", notes="deduce")
        await session.slash(session.guests[0], "cluedo begin")
        await play(session, session.channel.id, OPENING_MOVES)
        player, turn = await turn_with_a_card(session)
        notebook = await notebook_of(session, player)
        case = await case_notebook(session, player)
        mouches = await reveal_and_next_round(session)
    suffix = ".webp" if language == "en" else f".{language}.webp"
    phones = [await _phone(camera, *stills) for stills in ([notebook], [case], mouches)]
    in_a_row(*phones).save(folder / f"screens{suffix}", quality=82)
    first, *rest = [frame for tap in turn for frame in await _frames(camera, tap)]
    first.save(
        folder / f"turn{suffix}",
        append_images=rest,
        save_all=True,
        duration=[READING_MS, TAPPING_MS] * len(turn),
        quality=82,
        minimize_size=True,
    )


async def case_notebook(session: Session, player: MemberActor) -> Still:
    screen = await session.slash(player, "cluedo case")
    assert screen
    [notebook] = (offer for offer in offers(screen) if offer.verb == "case-notes")
    return still(session, await session.press(player, screen, notebook), player)


async def turn_with_a_card(session: Session) -> tuple[MemberActor, list[Tap]]:
    here = session.channel.id
    for _ in range(LONGEST_GAME):
        table = session.newest(here)
        assert table
        [player] = awaited(session, table)
        if turn := await _film(session, player, table):
            return player, turn
        await play(session, here, 1)
    raise RuntimeError("no turn led to a room, and to a card being shown")


async def _film(session: Session, player: MemberActor, table: Message) -> list[Tap] | None:
    """None as soon as the turn takes another course."""
    screen: Message | None = table
    taps = []
    for choice in TAPS:
        if choice == "end":
            asking = session.newest(session.channel.id)
            if not asking or not offer_of(asking, "show"):
                return None
            await play(session, session.channel.id, 1)
        # A grey button is for a card that the notebook has ruled out.
        if not screen or not (offer := offer_of(screen, choice)) or not offer.coloured:
            return None
        taps.append(Tap(still(session, screen, player), offer.label))
        screen = await session.press(player, screen, offer)
    return taps


async def notebook_of(session: Session, player: MemberActor) -> Still:
    table = session.newest(session.channel.id)
    hand = table and await open_hand(session, player, table)
    assert hand
    button = offer_of(hand, "notebook")
    assert button
    return still(session, await session.press(player, hand, button), player)


async def reveal_and_next_round(session: Session) -> list[Still]:
    """In Comme des mouches, against computers, whose calls make more sense than the guests'."""
    session.channel = session.guild.create_text_channel("mouches")
    host, here = session.guests[0], session.channel.id
    await session.slash(host, "mouches start", language=session.language, computers=PEOPLE - 1)
    await session.slash(host, "mouches begin")
    for _ in range(LONGEST_GAME):
        await play(session, here, 1)
        pictured = [m for m in session.messages(here) if m.attachments and not m.is_ephemeral]
        if len(pictured) > 1:
            return [still(session, message, host) for message in pictured[-2:]]
    raise RuntimeError("no round of Comme des mouches was revealed")


def offer_of(screen: Message, choice: str) -> Offer | None:
    return next((offer for offer in offers(screen) if offer.choice.startswith(choice)), None)


def still(session: Session, screen: Message | None, viewer: MemberActor) -> Still:
    assert screen
    return still_of(session.env, screen, viewer, session.env.locales[viewer.id])


async def _phone(camera: Camera, *stills: Still) -> Image.Image:
    """As much of these as a phone shows, from its top."""
    shots = [Image.open(BytesIO(await camera.photograph(screen))) for screen in stills]
    phone = Image.new("RGB", (PHONE * SCALE, TALLEST * SCALE), shots[0].getpixel((0, 0)))
    top = 0
    for shot in shots:
        phone.paste(shot, (0, top))
        top += shot.height
    return phone


def in_a_row(*phones: Image.Image) -> Image.Image:
    return sheets.side_by_side([phone.crop((GUTTER, 0, *phone.size)) for phone in phones])


async def _frames(camera: Camera, tap: Tap) -> list[Image.Image]:
    """The screen, then the same with a fingertip on the button."""
    before = await _phone(camera, tap.screen)
    touched = before.copy()
    ImageDraw.Draw(touched, "RGBA").circle(
        await camera.find_button(tap.label), FINGERTIP, "#ffffff60", "white", 2 * SCALE
    )
    return [in_a_row(before), in_a_row(touched)]
