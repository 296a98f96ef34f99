"""What a seat, or the public, may know: all but closed fists and the order of the deck."""

from engine.game import View
from engine.mouches.cards import Card
from engine.mouches.state import Called, Fist, Phase, Player, Round, State

RACE_COUNTDOWN = 3.0
_PHASES = tuple(Phase)
_CARDS = tuple(Card)


class MouchesView(View, frozen=True, kw_only=True):
    race: bool
    phase: Phase
    card: Card
    # The cards not yet turned up, in the order of `Card` and not of the deck.
    to_come: tuple[Card, ...]
    # By seat. Flies, whistles, charges and the reserve move only at the count.
    players: tuple[Player, ...]
    reserve: int
    # Every round counted. This one is among them while its danger card waits, and at the end.
    rounds: tuple[Round, ...]

    # The rest is this round's, until it is counted.
    # By seat; None for a fist that is closed to this viewer, or not yet filled.
    fists: tuple[Fist | None, ...]
    calls: tuple[Called, ...]
    # Who calls when. Empty in a race.
    call_order: tuple[int, ...]
    highest_call: int
    sprayed: tuple[int, ...]

    @property
    def me(self) -> int:
        """The viewer's seat, where only a seat's view makes sense."""
        if self.seat is None:
            raise ValueError("the public has no seat")
        return self.seat

    @property
    def fist(self) -> Fist | None:
        """The viewer's own bet."""
        return None if self.seat is None else self.fists[self.seat]

    @property
    def opponents(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.players)) if seat != self.seat)

    def players_after(self, number: int) -> tuple[Player, ...]:
        """How everyone stood once the round with this number had been counted."""
        return self.rounds[number].players if number < len(self.rounds) else self.players


def view(state: State, seat: int | None) -> MouchesView:
    outcome = state.outcome
    face_down = state.deck[state.turn :]
    return MouchesView(
        seat=seat,
        turn=state.turn,
        player=None,
        question=(state.turn - 1) * len(_PHASES) + _PHASES.index(state.phase) + 1,
        awaited=state.awaited,
        contenders=outcome.winners if outcome else tuple(state.seats),
        outcome=outcome,
        news=0 if seat is None else state.bets_made[seat],
        countdown=RACE_COUNTDOWN if state.race and state.phase is Phase.CALL else 0.0,
        race=state.race,
        phase=state.phase,
        card=state.card,
        to_come=tuple(card for card in _CARDS if card in face_down),
        players=state.players,
        reserve=state.reserve,
        rounds=state.rounds,
        fists=tuple(
            fist if owner == seat or _is_open(state, owner) else None
            for owner, fist in enumerate(state.fists)
        ),
        calls=state.calls,
        call_order=() if state.race else state.call_order,
        highest_call=state.highest_call,
        sprayed=state.sprayed,
    )


def _is_open(state: State, owner: int) -> bool:
    # What was sprayed is shown only with the count.
    if state.phase is Phase.WHISTLE:
        return owner not in state.sprayed
    return state.phase is Phase.OVER
