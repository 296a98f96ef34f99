"""`/cluedo cast`: a server's own names and emojis. Each change is saved as it is made."""

from collections.abc import Iterator, Mapping, Sequence

import discord
from msgspec.structs import replace

from cogs.cluedo.cast.names import CARDS, LONGEST, VICTIM, require_clear
from cogs.cluedo.cast.overlay import server_words
from cogs.cluedo.choices import picked
from cogs.cluedo.looks import LOCALES
from cogs.cluedo.pictures.spreads import hand_picture
from cogs.cluedo.presenter import PRESENTER
from cogs.cluedo.vocabulary import card_list, trio
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.interactions.router import Router, VerbHandler, worded
from cogs.table.portraits import portrait
from cogs.ui.custom_id import Address
from cogs.ui.screen import (
    BadControl,
    Block,
    Button,
    Choice,
    Control,
    Form,
    Kind,
    Menu,
    Picture,
    Row,
    Screen,
    TextField,
    number,
    one_of,
    rows,
)
from cogs.ui.text import plain
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.edition import STANDARD
from engine.game import Refusal
from engine.table.cast import Cast, Part, Parts
from service.casts import CastService

_PAGES = {**CARDS, "suspect": (*CARDS["suspect"], VICTIM)}
_PAGE_OF = {card: kind for kind, cards in _PAGES.items() for card in cards}
_FIELDS_A_FORM, _EMOJIS_A_MENU, _EMOJIS_A_PAGE = 5, 25, 100


class CastEditor:
    def __init__(self, router: Router, casts: CastService) -> None:
        self._casts = casts
        verbs: dict[str, VerbHandler] = {
            "cast": self.show,
            "cast-ask": self.ask_names,
            "cast-rename": self.rename,
            "cast-emojis": self.offer_emojis,
            "cast-emoji": self.set_emoji,
            "cast-undo": self.undo,
            "cast-clear": self.clear,
            "cast-default": self.set_default,
        }
        router.add_verbs(Kind.PERSONAL, verbs, LOCALES)

    async def show(
        self, request: Request, reply: Reply, kind: str = "suspect", *, notes: Sequence[str] = ()
    ) -> None:
        guild_id = _managed(request).id
        cast, undoable = await self._casts.read(guild_id)
        blocks = _page(reply.words, cast, kind, undoable, self._casts.is_default(guild_id))
        warnings = (f"⚠️ {note}" for note in notes)
        await reply.show(Screen([*warnings, *blocks], PRESENTER.accent))

    async def ask_names(self, request: Request, reply: Reply, kind: str) -> None:
        reply.expect_form()
        cast, _ = await self._casts.read(_managed(request).id)
        cards = [card for card in one_of(_PAGES, kind) if card in request.picks.get("picked", ())]
        if not 0 < len(cards) <= _FIELDS_A_FORM:
            raise BadControl
        fields = [
            TextField(card, reply.words(f"card-{card}"), cast.parts.get(card, Part()).name, LONGEST)
            for card in cards
        ]
        await reply.ask(Form(reply.words("cast.form"), _control("rename", kind), fields), Address())

    async def rename(self, request: Request, reply: Reply, kind: str) -> None:
        """The names that will do are kept, so that nobody types a whole form again."""
        cards, notes = one_of(_PAGES, kind), []

        def renamed(before: Parts) -> Parts:
            parts = dict(before)
            for card in (card for card in cards if card in request.picks):
                typed = picked(request.picks, card).strip()
                name = typed and plain(typed, LONGEST)
                try:
                    if name:
                        require_clear(
                            card, name, {c: it.name for c, it in parts.items() if it.name}
                        )
                    parts[card] = replace(parts.get(card, Part()), name=name)
                except Refusal as refusal:
                    notes.append(worded(reply.words, refusal))
            return parts

        await self._casts.change(_managed(request).id, renamed)
        await self.show(request, reply, kind, notes=notes)

    async def offer_emojis(
        self, request: Request, reply: Reply, card: str = "", first: str = "0"
    ) -> None:
        guild, card = _managed(request), card or picked(request.picks, "picked")
        cast, _ = await self._casts.read(guild.id)
        if not (emojis := await _emojis(guild)):
            raise Refusal("cast-no-emojis")
        blocks = _emoji_page(
            server_words(reply.words, cast), card, [*emojis.values()], number(first)
        )
        await reply.show(Screen([*blocks], PRESENTER.accent))

    async def set_emoji(self, request: Request, reply: Reply, card: str, _: str) -> None:
        """Without a pick, the card loses its emoji."""
        guild, kind, emoji, png = _managed(request), one_of(_PAGE_OF, card), "", b""
        if request.picks:
            chosen = (await _emojis(guild)).get(picked(request.picks, "picked"))
            if not (chosen and (png := await portrait(chosen))):
                await self.show(request, reply, kind, notes=[reply.words("cast.unfetched")])
                return
            emoji = str(chosen)

        def given(parts: Parts) -> Parts:
            return {**parts, card: replace(parts.get(card, Part()), emoji=emoji)}

        await self._casts.change(guild.id, given, emoji, png)
        await self.show(request, reply, kind)

    async def undo(self, request: Request, reply: Reply, kind: str, undoable: str) -> None:
        await self._casts.undo(_managed(request).id, number(undoable))
        await self.show(request, reply, kind)

    async def clear(self, request: Request, reply: Reply, kind: str) -> None:
        await self._casts.change(_managed(request).id, lambda _: {})
        await self.show(request, reply, kind)

    async def set_default(self, request: Request, reply: Reply, kind: str, default: str) -> None:
        await self._casts.set_default(_managed(request).id, bool(number(default)))
        await self.show(request, reply, kind)

    async def is_empty(self, guild_id: int | None) -> bool:
        return not (await self._casts.read(guild_id or 0))[0].parts


async def refuse_empty(_: Request, __: Reply) -> None:
    raise Refusal("cast-empty")


def _managed(request: Request) -> discord.Guild:
    """Checked at every press, since a button outlives its user's role."""
    if request.guild is None:
        raise Refusal("server-only")
    if not request.manages_server:
        raise Refusal("cast-not-manager")
    return request.guild


async def _emojis(guild: discord.Guild) -> Mapping[str, discord.Emoji]:
    """By id, in alphabetical order. Discord refuses a menu with one that the bot may not use."""
    every = sorted(await guild.fetch_emojis(), key=lambda emoji: emoji.name.lower())
    return {str(emoji.id): emoji for emoji in every if emoji.available and not emoji.roles}


def _control(verb: str, *arguments: object) -> Control:
    return Control.of(Kind.PERSONAL, f"cast-{verb}" if verb else "cast", *arguments, lasting=True)


def _page(stock: Words, cast: Cast, kind: str, undoable: int, default: bool) -> Iterator[Block]:
    words, cards = server_words(stock, cast), one_of(_PAGES, kind)
    yield f"### {words('cast')}"
    yield from rows(
        Button(words(f"{it}.plural"), _control("", it), "primary" if it == kind else "secondary")
        for it in _PAGES
    )
    names = card_list(words, CARDS[kind])
    yield Picture("cast.png", names, hand_picture(words, CARDS[kind]).draw, names)
    yield _sample(words, cast, kind)
    choices = [_choice(words, stock, card) for card in cards]
    yield Menu(words("cast.rename"), _control("ask", kind), choices, _FIELDS_A_FORM)
    yield Menu(words("cast.emoji"), _control("emojis"), choices)
    yield f"-# {words(f'cast-{kind}.advice')}"
    yield f"-# {words('cast.is-default' if default else 'cast.not-default')}"
    undo = Button(words("cast.undo"), _control("undo", kind, undoable), disabled=not undoable)
    clear = Button(words("cast.clear"), _control("clear", kind), disabled=not cast.parts)
    label = words("cast.end-default" if default else "cast.make-default")
    switch = _control("default", kind, int(not default))
    yield Row((undo, clear))
    yield Row((Button(label, switch, disabled=not (default or cast.parts)),))


def _sample(words: Words, cast: Cast, kind: str) -> str:
    """A sentence with the latest cards to be changed, to show how their names read."""
    suspect, weapon, room = (
        next((card for card in reversed([*cast.parts]) if card in cards), cards[0])
        for cards in CARDS.values()
    )
    solution = words("solution", trio=trio(words, (suspect, weapon, room)))
    return (
        f"{words('opening')} {solution}" if VICTIM in cast.parts and kind == "suspect" else solution
    )


def _choice(words: Words, stock: Words, card: Card) -> Choice:
    name, was = words(f"card-{card}"), stock(f"card-{card}")
    notes = [was] * (name != was) + [words("cast.grand")] * (card not in (*STANDARD.cards, VICTIM))
    return Choice(card, name, ", ".join(notes) or None)


def _emoji_page(
    words: Words, card: Card, emojis: Sequence[discord.Emoji], first: int
) -> Iterator[Block]:
    back = Button(words("cast.back"), _control("", one_of(_PAGE_OF, card)))
    yield words("cast.which-emoji", card=words(f"card-{card}.the"))
    for start in range(max(first, 0), len(emojis))[:_EMOJIS_A_PAGE:_EMOJIS_A_MENU]:
        some = emojis[start : start + _EMOJIS_A_MENU]
        choices = [Choice(str(it.id), it.name, emoji=str(it)) for it in some]
        label = words("cast.emojis", first=some[0].name, last=some[-1].name, count=len(some))
        yield Menu(label, _control("emoji", card, start), choices)
    buttons = [back, Button(words("cast.no-emoji"), _control("emoji", card, "none"))]
    if len(emojis) > _EMOJIS_A_PAGE:
        onwards = first + _EMOJIS_A_PAGE if first + _EMOJIS_A_PAGE < len(emojis) else 0
        buttons.append(Button(words("cast.more"), _control("emojis", card, onwards)))
    yield Row(tuple(buttons))
