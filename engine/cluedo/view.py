"""What one seat, or the public, may know of a game: the only keeper of Cluedo's secrets."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine.cluedo.actions import Action, Holder, Note
from engine.cluedo.cards import Card, Trio
from engine.cluedo.edition import EDITIONS, Edition
from engine.cluedo.history import Given, Suggestion, Turn
from engine.cluedo.modes import MODES, Mode
from engine.cluedo.state import Notes, Pencilled, Phase, Rules, State
from engine.game import View


class CluedoView(View, frozen=True, kw_only=True):
    """Fields that share a name with one of `State` mean the same.

    Flash has no player on turn, so nothing that speaks of one applies to it.
    """

    edition: Edition
    mode: Mode
    notes: Notes
    rules: Rules
    characters: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    face_up: tuple[Card, ...]
    pawns: Mapping[Card, str]
    weapons: Mapping[Card, Card]
    # On a board, turn n is `turns[n - 1]`. In flash, only what has reached this seat.
    turns: tuple[Turn, ...]
    phase: Phase
    summoned: tuple[int, ...]
    walk: tuple[str, ...]
    walker: Card | None

    # This seat's own; empty for the public.
    hand: tuple[Card, ...]
    marks: tuple[Pencilled, ...]
    # In flash: this round's pick, and the cards shown for suggestions that are not yet public.
    pick: Trio | None
    given: tuple[Given, ...]
    # Known after a wrong accusation of one's own, and to all at the end.
    envelope: Trio | None
    # Every seat's cards, at the end.
    hands: tuple[tuple[Card, ...], ...] | None

    @property
    def current(self) -> Turn:
        return self.turns[-1]

    @property
    def place(self) -> str:
        """Where the pawn of the player on turn stands."""
        return self.pawns[self.characters[self.current.player]]

    @property
    def occupied(self) -> frozenset[str]:
        """The squares that the player on turn cannot cross."""
        return frozenset(self.pawns.values()).difference(self.edition.rooms, [self.place])

    @property
    def holders(self) -> tuple[Holder, ...]:
        return (*range(len(self.hand_sizes)), None)

    @property
    def passages(self) -> Mapping[Card, Card]:
        """Where the secret passage of each room that has one leads."""
        return self.edition.board.passages if self.rules == "standard" else {}

    @property
    def deduces(self) -> bool:
        """Whether the notebook reasons. Once all is revealed, it has no need to."""
        return self.notes == "deduce" and self.outcome is None

    @property
    def may_roll(self) -> bool:
        return self.phase == "start" and self.mode.dice

    @property
    def may_move(self) -> bool:
        """Whether the player on turn is to choose where their pawn goes."""
        return self.phase == ("walk" if self.mode.dice else "start")

    @property
    def may_suggest(self) -> bool:
        """Whether the player on turn has entered a room, or was brought to one, and has yet to."""
        stays = self.phase == "start" and self.current.player in self.summoned
        return stays or self.phase == "suggest"

    @property
    def showable(self) -> tuple[Card, ...]:
        """The cards that this seat must choose from, if it owes one."""
        asked = self.current.suggestion if self.phase == "show" else None
        if asked is None or asked.refuter != self.seat:
            return ()
        return tuple(card for card in asked.cards if card in self.hand)

    def walks(self) -> Mapping[str, tuple[str, ...]]:
        """Where the dice can take the player on turn, and by what path, while that is to choose."""
        dice = self.current.dice
        if self.phase != "walk" or dice is None:
            return {}
        return self.edition.board.walks(self.place, sum(dice), self.occupied)

    def numbered(self) -> Iterator[tuple[int, Turn]]:
        """Each of `turns`, after its number or, in flash, that of its round."""
        return ((turn.round or number, turn) for number, turn in enumerate(self.turns, 1))

    def suggestions(self) -> Iterator[tuple[int, Suggestion]]:
        """Each suggestion so far, after the seat that made it."""
        return ((turn.player, turn.suggestion) for turn in self.turns if turn.suggestion)

    def shown_to(self, suggester: int) -> frozenset[Card]:
        """The cards that this seat has shown to that one."""
        return frozenset(
            suggestion.shown
            for by, suggestion in self.suggestions()
            if by == suggester and suggestion.refuter == self.seat and suggestion.shown
        ).union(given.card for given in self.given if given.to == suggester)


def turn_of(state: State) -> int:
    return state.round.number if state.round else len(state.turns)


def view_of(state: State, seat: int | None) -> CluedoView:
    over = state.outcome is not None
    return CluedoView(
        seat=seat,
        turn=turn_of(state),
        player=None if state.round else state.turns[-1].player,
        question=state.question,
        awaited=_awaited(state),
        contenders=tuple(other for other in range(len(state.hands)) if other not in state.out),
        outcome=state.outcome,
        news=0 if seat is None else state.news[seat],
        edition=EDITIONS[state.edition],
        mode=MODES[state.mode],
        notes=state.notes,
        rules=state.rules,
        characters=state.characters,
        hand_sizes=tuple(map(len, state.hands)),
        face_up=state.face_up,
        pawns=state.pawns,
        weapons=state.weapons,
        turns=state.turns if over else _turns_seen(state, seat),
        phase=state.phase,
        summoned=state.summoned,
        walk=state.walk,
        walker=state.walker,
        hand=() if seat is None else state.hands[seat],
        marks=() if seat is None else state.marks[seat],
        pick=None if seat is None or state.round is None else state.round.picks[seat],
        given=() if over or seat is None else _given(state, seat),
        envelope=state.envelope if over or seat in state.out else None,
        hands=state.hands if over else None,
    )


def view_to_judge(state: State, seat: int, action: Action) -> CluedoView:
    """Enough of a seat's view to judge a move. Only a note depends on earlier turns, and leaving
    them out keeps the time of a replay in step with the length of its game.
    """
    recent = state if isinstance(action, Note) else replace(state, turns=state.turns[-1:])
    return view_of(recent, seat)


def _turns_seen(state: State, seat: int | None) -> tuple[Turn, ...]:
    turns = [turn.seen_by(seat) for turn in state.turns]
    if state.round:
        return tuple([turn for turn in turns if turn.has_reached(seat, state.round.number - 1)])
    if state.rules == "original":
        return tuple([turn.unnamed_to(seat) for turn in turns])
    return tuple(turns)


def _given(state: State, seat: int) -> tuple[Given, ...]:
    if state.round is None:
        return ()
    return tuple(
        Given(turn.round, turn.player, said.shown)
        for turn in state.turns
        if (said := turn.suggestion) and said.shown and said.refuter == seat
        if not turn.has_reached(seat, state.round.number - 1)
    )


def _awaited(state: State) -> tuple[int, ...]:
    if state.outcome:
        return ()
    if state.round:
        return state.round.awaited
    turn = state.turns[-1]
    if state.phase == "show" and turn.suggestion and turn.suggestion.refuter is not None:
        return (turn.suggestion.refuter,)
    return (turn.player,)
