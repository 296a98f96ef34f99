"""What a seat, or the public, may know: not closed fists, hidden stocks or the deck's order."""

from msgspec.structs import replace

from engine.game import View
from engine.mouches.cards import Card
from engine.mouches.rounds import Called, Fist, Player, Remark, Round
from engine.mouches.state import HOUSE_RULES, HouseRules, Phase, RulesName, State

RACE_COUNTDOWN = 3.0
REVEAL = 3.0
_PHASES = tuple(Phase)
_CARDS = tuple(Card)


class MouchesView(View, frozen=True, kw_only=True):
    race: bool
    rules: RulesName
    phase: Phase
    card: Card
    # The cards not yet turned up, in the order of `Card` and not of the deck.
    to_come: tuple[Card, ...]
    # By seat. Flies, whistles, charges and the reserve move only at the count.
    # A stock that this viewer may not see reads as 0, here and in `rounds`: ask `sees_stock`.
    players: tuple[Player, ...]
    # None while stocks are hidden, as it would give away their sum.
    reserve: int | None
    # Every round counted. This one is among them while its danger card waits, and at the end.
    rounds: tuple[Round, ...]

    # The rest is this round's, until it is counted.
    # By seat; None for a fist that is closed to this viewer, or not yet filled.
    fists: tuple[Fist | None, ...]
    calls: tuple[Called, ...]
    remarks: tuple[Remark, ...]
    # Who calls when. Empty in a race.
    call_order: tuple[int, ...]
    highest_call: int
    # For the viewer. 0 for the public.
    highest_claim: int
    sprayed: tuple[int, ...]
    # Whether the viewer owns the spray, and has passed on it before the calls were all in.
    spray_declined: bool

    @property
    def house(self) -> HouseRules:
        return HOUSE_RULES[self.rules]

    @property
    def last_turn(self) -> int:
        return self.turn + len(self.to_come)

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

    @property
    def is_asked_to_bet(self) -> bool:
        return self.house.asks_to_bet(self.players[self.me].held)

    @property
    def open_fists(self) -> tuple[Fist | None, ...]:
        """The fists that everyone can see, which may leave out the viewer's own."""
        return tuple(
            fist if _is_open(self.phase, self.sprayed, seat) else None
            for seat, fist in enumerate(self.fists)
        )

    @property
    def open_total(self) -> int:
        """The count while Mireille's owner thinks about whistling."""
        return sum(fist.size for fist in self.open_fists if fist)

    @property
    def may_decline_spray(self) -> bool:
        """Whether the viewer may pass on their spray ahead of time."""
        owns_it = self.seat is not None and self.players[self.seat].charges > 0
        return owns_it and self.phase is Phase.CALL and not self.spray_declined

    def sees_stock(self, seat: int) -> bool:
        return self.reserve is not None or seat == self.seat

    def players_after(self, number: int) -> tuple[Player, ...]:
        """How everyone stood once the round with this number had been counted."""
        return self.rounds[number].players if number < len(self.rounds) else self.players


def view(state: State, seat: int | None) -> MouchesView:
    outcome = state.outcome
    face_down = state.deck[state.turn :]
    players, rounds = state.players, state.rounds
    hidden = state.house.hidden_stocks and outcome is None
    if hidden:
        players = _without_stocks(players, seat)
        rounds = tuple(
            replace(past, players=_without_stocks(past.players, seat)) for past in rounds
        )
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
        interlude=REVEAL if _follows_a_count(state) else 0.0,
        race=state.race,
        rules=state.rules,
        phase=state.phase,
        card=state.card,
        to_come=tuple(card for card in _CARDS if card in face_down),
        players=players,
        reserve=None if hidden else state.reserve,
        rounds=rounds,
        fists=tuple(
            fist if owner == seat or _is_open(state.phase, state.sprayed, owner) else None
            for owner, fist in enumerate(state.fists)
        ),
        calls=state.calls,
        remarks=state.remarks,
        call_order=() if state.race else state.call_order,
        highest_call=state.highest_call,
        highest_claim=0 if seat is None else state.highest_claim(seat),
        sprayed=state.sprayed,
        spray_declined=state.spray_declined and seat is not None and players[seat].charges > 0,
    )


def _without_stocks(players: tuple[Player, ...], viewer: int | None) -> tuple[Player, ...]:
    return tuple(
        player if seat == viewer else replace(player, flies=0)
        for seat, player in enumerate(players)
    )


def _follows_a_count(state: State) -> bool:
    """Whether this is a later round's first question, or the end of a game played out."""
    if state.outcome:
        return bool(state.outcome.winners)
    first = Phase.BET if any(map(state.is_asked_to_bet, state.seats)) else Phase.CALL
    return state.turn > 1 and state.phase is first


def _is_open(phase: Phase, sprayed: tuple[int, ...], owner: int) -> bool:
    # What was sprayed is shown only with the count.
    if phase is Phase.WHISTLE:
        return owner not in sprayed
    return phase is Phase.OVER
