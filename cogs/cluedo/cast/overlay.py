"""Lays a table's cast over the edition's words and art. No screen asks which cast it has."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from cogs.cluedo.cast.names import CARDS, VICTIM, told_apart
from cogs.cluedo.choices import folded
from cogs.cluedo.looks import CastWords, Look, look
from cogs.drawing.fonts import drawable
from cogs.table.presenter import Picks
from cogs.table.screens.names import sitters
from cogs.ui.text import anywhere
from cogs.ui.words import Words
from engine.cluedo.cards import Card
from engine.cluedo.game import edition_of
from engine.table.cast import Cast
from engine.table.model import Person, Table

_FORMS = ("", ".the", ".short", ".with", ".in", ".from", ".note")
# So many motives take turns among the suspects.
_MOTIVES = 4
# On the button of a weapon or a room whose own emoji would mislead.
_ANY_CARD = "🃏"


class _Role(NamedTuple):
    card: Card
    name: str
    picture: bytes
    emoji: str = ""


def table_words(stock: Words, table: Table) -> Words:
    suspects = edition_of(table.options).suspects
    if table.cast.players and table.status != "lobby":
        return _players(stock, tuple(_seated(stock, table, suspects)), suspects)
    return server_words(stock, table.cast, suspects)


def server_words(stock: Words, cast: Cast, suspects: tuple[Card, ...] = CARDS["suspect"]) -> Words:
    roles = (
        _Role(card, part.name, cast.pictures.get(part.emoji, b""), part.emoji)
        for card, part in cast.parts.items()
    )
    return _overlaid(stock, tuple(roles), suspects)


def read_names(words: Words, picks: Picks) -> Picks:
    """A command's options, with each name of the cast turned into its card's id."""
    names = words.cards if isinstance(words, CastWords) else {}

    def meant(option: str, typed: str) -> str:
        name = folded(typed)
        if option == "picked" and "(" in typed and name not in names:
            # Discord may send a proposal's label, such as "Towards the fridge (2 more steps)".
            label = folded(typed.rpartition("(")[0])
            name = max(filter(label.endswith, names), key=len, default="")
        return typed if option in ("player", "mark") else names.get(name, typed)

    return {option: [meant(option, it) for it in typed] for option, typed in picks.items()}


def _seated(stock: Words, table: Table, suspects: tuple[Card, ...]) -> Iterator[tuple[int, _Role]]:
    """Whoever began the game in a seat stays its suspect, until they are forgotten."""
    # Someone who is being forgotten leaves the table a moment before their rows go.
    former = {it.person_id for it in table.former_players}
    known = (
        p
        for p in table.cast.players
        if p.person_id in former or table.find(p.person_id) is not None
    )
    players = {player.seat: player for player in known}
    people = {seat: Person(it.person_id, it.name, "") for seat, it in players.items()}
    seats = [replace(seat, person=people.get(number)) for number, seat in enumerate(table.seats)]
    # Flash gives nobody a character, and may have more seats than suspects.
    free = iter(suspects)
    for number, (seat, sitter) in enumerate(zip(seats, sitters(seats, stock), strict=True)):
        card = seat.character or (seat.computer is None and next(free, ""))
        if card and number in players:
            yield number, _Role(card, sitter.plain, players[number].avatar or b"")


@lru_cache(maxsize=256)
def _players(
    stock: Words, seated: tuple[tuple[int, _Role], ...], suspects: tuple[Card, ...]
) -> Words:
    names: dict[Card, str] = {}
    for seat, role in seated:
        names[role.card] = told_apart(role.card, role.name, seat, names)
    roles = tuple(role._replace(name=names[role.card]) for _, role in seated)
    return _overlaid(stock, roles, suspects)


@lru_cache(maxsize=256)
def _overlaid(stock: Words, roles: tuple[_Role, ...], suspects: tuple[Card, ...]) -> Words:
    if not roles:
        return stock
    words = CastWords(stock)
    by_card = {role.card: role for role in roles}
    for kind, cards in CARDS.items():
        for number, card in enumerate(cards, start=1):
            if role := by_card.get(card):
                words.looks[card] = look(stock, card)._replace(picture=role.picture)
            if role and role.name:
                words.looks[card] = _rename(words, stock, role, kind, number)
    _letter_the_pawns(words, suspects)
    _reword_the_crime(words, stock, by_card)
    return words


def _rename(words: CastWords, stock: Words, role: _Role, kind: str, number: int) -> Look:
    card, name = role.card, anywhere(role.name)
    if not (drawn := drawable(role.name, "")):
        # No picture can write it, so its number joins the picture to the text.
        drawn = stock(f"cast-{kind}.numbered", number=number)
        name = stock("cast-numbered", name=name, number=number)
    was = stock(f"card-{card}.the")
    for form in _FORMS:
        if stock.has(f"cast-{kind}{form}"):
            words.own[f"card-{card}{form}"] = stock(f"cast-{kind}{form}", name=name, stock=was)
    words.cards |= {folded(role.name): card, folded(name): card}
    emoji = look(stock, card).emoji if kind == "suspect" else _ANY_CARD
    return words.looks[card]._replace(emoji=emoji, name=drawn, initial=_initial(drawn)[0])


def _letter_the_pawns(words: CastWords, suspects: tuple[Card, ...]) -> None:
    names = {card: look(words, card).name for card in suspects}
    taken = {words(f"letter-{card}") for card, name in names.items() if not name}
    for card in filter(names.get, suspects):
        two = _initial(names[card])
        letters = (two[0], two, *(f"{two[0]}{number}" for number in range(2, 2 + len(suspects))))
        words.own[f"letter-{card}"] = letter = next(it for it in letters if it not in taken)
        taken.add(letter)


def _initial(name: str) -> str:
    """Two letters of the word that stands out: the first with a capital, or else the longest."""
    parts = [
        "".join(filter(str.isalnum, part))
        for part in name.replace("’", " ").replace("'", " ").split()
    ]
    capitalised = (part for part in parts if part[:1].isupper())
    return next(capitalised, max(parts, key=len))[:2].capitalize()


def _reword_the_crime(words: CastWords, stock: Words, roles: Mapping[Card, _Role]) -> None:
    """A stock card's lines are about that very card, and about the stock victim."""
    victim = roles.get(VICTIM, _Role(VICTIM, "", b""))
    dead = anywhere(victim.name) if victim.name else stock("cast-victim.the")
    if VICTIM in roles:
        for key in ("pitch", "opening"):
            words.own[key] = f"{victim.emoji} {stock(f'cast-{key}', victim=dead)}".lstrip()
    for kind, cards in CARDS.items():
        for number, card in enumerate(cards):
            if victim.name or (card in roles and roles[card].name):
                name = words(f"card-{card}.in" if kind == "room" else f"card-{card}.the")
                say = partial(stock, name=name, victim=dead, motive=number % _MOTIVES)
                words.own[f"confession-{card}"] = say(f"cast-confession.{kind}")
                words.own[f"confession-{card}.parting"] = say("cast-confession.parting")
