"""The rules that every mode shares: the envelope, who refutes, notes, news and the end."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import Note
from engine.cluedo.cards import Card, Trio
from engine.cluedo.edition import Edition
from engine.cluedo.habits import discreet_card
from engine.cluedo.history import Suggestion
from engine.cluedo.state import Pencilled, State
from engine.game import Outcome
from engine.tuples import with_item


def sealed(edition: Edition, chance: Chance) -> tuple[Trio, list[Card]]:
    """The envelope, and the other cards shuffled."""
    secret = chance.fork("deal")
    envelope = (
        secret.choice(edition.suspects),
        secret.choice(edition.weapons),
        secret.choice(edition.rooms),
    )
    return envelope, secret.shuffled(card for card in edition.cards if card not in envelope)


def ask_round(state: State, seat: int, cards: Trio) -> Suggestion:
    """Puts a seat's suggestion to the others in order, until one holds a card. None is shown."""
    asked = seats_after(state, seat)[:-1]
    refuter = next((other for other in asked if set(cards) & set(state.hands[other])), None)
    return Suggestion(cards, asked if refuter is None else asked[: asked.index(refuter)], refuter)


def card_shown_for(state: State, suggester: int, said: Suggestion) -> Card:
    """The card that the rules show for a refuter: one that the suggester has seen, if possible."""
    assert said.refuter is not None
    held = [card for card in said.cards if card in state.hands[said.refuter]]
    if len(held) == 1:
        return held[0]
    own = (turn.suggestion for turn in state.turns if turn.player == suggester)
    return discreet_card(held, {earlier.shown for earlier in own if earlier})


def abandon(state: State) -> State:
    return state if state.outcome else finish(replace(state, question=state.question + 1), None)


def finish(state: State, winner: int | None) -> State:
    """The winner comes first, then those still in the game, then those who accused wrongly."""
    seats = range(len(state.hands))
    winners = () if winner is None else (winner,)
    still_in, last = 1 + len(winners), len(seats) - len(state.out) + 1
    places = (1 if seat == winner else last if seat in state.out else still_in for seat in seats)
    outcome = Outcome(winners, tuple(places))
    return replace(state, phase="over", outcome=outcome)


def pencil(state: State, seat: int, note: Note) -> State:
    marks = [
        old for old in state.marks[seat] if old.holder != note.holder or old.card not in note.cards
    ]
    if note.mark:
        marks += [Pencilled(card, note.holder, note.mark) for card in dict.fromkeys(note.cards)]
    return replace(state, marks=with_item(state.marks, seat, tuple(marks)))


def seats_after(state: State, seat: int) -> tuple[int, ...]:
    """Every seat in playing order, from the next one round to this one."""
    return (*range(seat + 1, len(state.hands)), *range(seat + 1))


def tell(state: State, seat: int) -> State:
    return replace(state, news=with_item(state.news, seat, state.news[seat] + 1))
