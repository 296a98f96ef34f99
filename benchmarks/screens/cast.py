"""A server's cast being made, with long names and one that no picture can write."""

from benchmarks.screens.controls import offers
from benchmarks.screens.session import Session
from hosting.demo.internals.simulator import Message, press_unchecked
from simulation.portraits import add_emoji, face, set_avatar

COLOURS = ("#ff9a3c", "#57d0c0", "#e86fb0", "#a5d64c", "#8a7bff")
NAMES = {
    "en": {
        "room": ("#memes", "the break room", "#general", "台所", "the lift"),
        "weapon": ("the ban hammer", "the_big_*red*_button", "a spoon"),
        "suspect": ("the intern", "the founder", "Wilhelmina Woodworm", "the mascot"),
    },
    "fr": {
        "room": ("#mèmes", "le frigo", "#général", "台所", "l’ascenseur"),
        "weapon": ("l’agrafeuse", "une cuillère", "le_gros_*bouton*"),
        "suspect": ("le stagiaire", "la patronne", "Wilhelmina Woodworm", "la mascotte"),
    },
}


def give_avatars(session: Session) -> None:
    """To all but the last."""
    for guest, colour in zip(session.guests[:-1], COLOURS, strict=False):
        set_avatar(session.env, guest.id, face(colour))


async def make_cast(session: Session) -> Message:
    host = session.guests[0]
    emoji = add_emoji(session.env, session.guild.id, "grin", face(COLOURS[0], ground=False))
    page = await session.slash(host, "cluedo cast")
    assert page

    async def use(choice: str, picked: list[str] | None = None, **typed: str) -> None:
        offer = next(offer for offer in offers(page) if offer.choice.startswith(choice))
        result = await press_unchecked(host, page, offer.custom_id, picked)
        if result.modal:
            result = await host.submit_modal(result, typed)
        session.look(result, f"page-{offer.choice.replace(':', '-')[:20]}")

    for kind, names in NAMES.get(session.language, NAMES["en"]).items():
        await use(f"cast:{kind}")
        cards = next(offer.options for offer in offers(page) if offer.options)
        typed = dict(zip(cards, names, strict=False))
        await use("cast-ask", [*typed], **typed)
        await use("cast-emojis", [cards[0]])
        await use("cast-emoji", [emoji])
    return page
