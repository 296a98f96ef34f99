"""What one seat, or the public, may know of a game: the only keeper of Cluedo's secrets."""

from collections.abc import Iterator, Mapping

from engine.cluedo import board
from engine.cluedo.actions import Holder
from engine.cluedo.cards import ROOMS, Card, Trio
from engine.cluedo.history import Suggestion, Turn
from engine.cluedo.state import Mode, Notes, Pencilled, Phase, State
from engine.game import View


class CluedoView(View, frozen=True, kw_only=True):
    """Fields that share a name with one of `State` mean the same."""

    mode: Mode
    notes: Notes
    characters: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pawns: Mapping[Card, str]
    weapons: Mapping[Card, Card]
    # Turn n is `turns[n - 1]`.
    turns: tuple[Turn, ...]
    phase: Phase
    summoned: tuple[int, ...]
    walk: tuple[str, ...]
    walker: Card | None

    # This seat's own; empty for the public.
    hand: tuple[Card, ...]
    marks: tuple[Pencilled, ...]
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
        return frozenset(self.pawns.values()).difference(ROOMS, [self.place])

    @property
    def holders(self) -> tuple[Holder, ...]:
        return (*range(len(self.characters)), None)

    @property
    def deduces(self) -> bool:
        """Whether the notebook reasons. Once all is revealed, it has no need to."""
        return self.notes == "deduce" and self.outcome is None

    @property
    def may_move(self) -> bool:
        """Whether the player on turn is to choose where their pawn goes."""
        return self.phase == ("start" if self.mode == "quick" else "walk")

    @property
    def may_suggest(self) -> bool:
        """Whether the player on turn has entered a room, or was brought to one, and has yet to."""
        stays = self.phase == "start" and self.current.player in self.summoned
        return stays or self.phase == "suggest"

    @property
    def showable(self) -> tuple[Card, ...]:
        """The cards that this seat must choose from, if it owes one."""
        asked = self.current.suggestion
        if self.phase != "show" or asked is None or asked.refuter != self.seat:
            return ()
        return tuple(card for card in asked.cards if card in self.hand)

    def walks(self) -> Mapping[str, tuple[str, ...]]:
        """Where the dice can take the player on turn, and by what path, while that is to choose."""
        dice = self.current.dice
        if self.phase != "walk" or dice is None:
            return {}
        return board.walks(self.place, sum(dice), self.occupied)

    def suggestions(self) -> Iterator[tuple[int, Suggestion]]:
        """Each suggestion so far, after the seat that made it."""
        return ((turn.player, turn.suggestion) for turn in self.turns if turn.suggestion)

    def shown_to(self, suggester: int) -> frozenset[Card]:
        """The cards that this seat has shown to that one."""
        return frozenset(
            suggestion.shown
            for by, suggestion in self.suggestions()
            if by == suggester and suggestion.refuter == self.seat and suggestion.shown
        )


def view_of(state: State, seat: int | None) -> CluedoView:
    over = state.outcome is not None
    return CluedoView(
        seat=seat,
        turn=len(state.turns),
        player=state.turns[-1].player,
        question=state.question,
        awaited=_awaited(state),
        contenders=tuple(other for other in range(len(state.hands)) if other not in state.out),
        outcome=state.outcome,
        news=0 if seat is None else state.news[seat],
        mode=state.mode,
        notes=state.notes,
        characters=state.characters,
        hand_sizes=tuple(map(len, state.hands)),
        pawns=state.pawns,
        weapons=state.weapons,
        turns=state.turns if over else tuple([turn.seen_by(seat) for turn in state.turns]),
        phase=state.phase,
        summoned=state.summoned,
        walk=state.walk,
        walker=state.walker,
        hand=() if seat is None else state.hands[seat],
        marks=() if seat is None else state.marks[seat],
        envelope=state.envelope if over or seat in state.out else None,
        hands=state.hands if over else None,
    )


def _awaited(state: State) -> tuple[int, ...]:
    turn = state.turns[-1]
    if state.phase == "show" and turn.suggestion and turn.suggestion.refuter is not None:
        return (turn.suggestion.refuter,)
    return () if state.outcome else (turn.player,)
