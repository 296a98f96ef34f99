"""The chain of a case: the steps that lead to its envelope, each with the facts it rests on."""

from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.case.model import LIMITING, YOU, Fact, Step
from engine.cluedo.case.reasoning import Reasoner, cards_of
from engine.cluedo.deduction.position import Position


def chain(position: Position) -> tuple[Step, ...]:
    """Leaves out the steps that lead nowhere."""
    known = _Known(position)
    steps: list[Step] = []
    for reason, column, cards, clue in Reasoner(position).solve():
        holder = column if column < len(position.hands) else None
        step = Step(reason, holder, cards_of(cards), clue, ())
        step = replace(step, premises=tuple(dict.fromkeys(known.premises(step))))
        known.learn(step, len(steps))
        steps.append(step)
    return _pruned(steps)


def depth(steps: Sequence[Step]) -> int:
    """The longest run of steps of which each needs the one before."""
    depths: list[int] = []
    for step in steps:
        depths.append(1 + max((depths[earlier] for earlier in _needs(step)), default=0))
    return max(depths, default=0)


def needed(steps: Sequence[Step], known: Container[int] = ()) -> list[int]:
    """The steps that lead to the envelope, for someone who already knows these."""
    wanted = {index for index, step in enumerate(steps) if step.names_envelope}
    for index, step in reversed(list(enumerate(steps))):
        if index in known:
            wanted.discard(index)
        elif index in wanted:
            wanted.update(_needs(step))
    return sorted(wanted)


def seen(position: Position) -> Iterator[Fact]:
    """What takes no reasoning: your cards, those shown to you, and the passes."""
    yield from (Fact(YOU, card, True) for card in position.mine)
    for index, clue in enumerate(position.suggestions):
        if clue.shown and clue.refuter != YOU:
            yield Fact(clue.refuter, clue.shown, True, index)
    for index, clue in enumerate(position.suggestions):
        for seat in clue.passed:
            if seat != YOU:
                yield from (Fact(seat, card, False, index) for card in clue.cards)


def conclusions(step: Step, deck: Sequence[Card]) -> list[Fact]:
    if step.reason not in LIMITING:
        return [Fact(step.holder, card, True) for card in step.cards]
    held = (fact.card for fact in step.premises if fact.has and fact.holder == step.holder)
    kept = {*step.cards, *held}
    return [Fact(step.holder, card, False) for card in deck if card not in kept]


class _Known:
    """The facts so far, oldest first, so that a premise is the plainest that will do."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._deck = [card for kind in position.kinds for card in kind]
        self._rivals = range(YOU + 1, len(position.hands))
        self._facts = list(seen(position))

    def learn(self, step: Step, index: int) -> None:
        self._facts += (replace(fact, step=index) for fact in conclusions(step, self._deck))

    def premises(self, step: Step) -> list[Fact]:
        holder, card = step.holder, step.cards[0]
        (kind,) = (kind for kind in self._position.kinds if card in kind)
        named = () if step.clue is None else self._position.suggestions[step.clue].cards
        not_shown = [self._lack(holder, other) for other in named if other not in step.cards]
        match step.reason:
            case "nobody":
                return [self._lack(seat, card) for seat in self._rivals]
            case "last":
                return [self._lack(None, other) for other in kind if other != card]
            case "showed":
                return not_shown
            case "full":
                return self._hand(holder)
            case "only":
                inside = [fact for fact in self._hand(None) if fact.card in kind]
                return inside + [self._lack(seat, card) for seat in self._rivals if seat != holder]
            case "rest":
                held = (*step.cards, *(fact.card for fact in self._hand(holder)))
                return [self._lack(holder, other) for other in self._deck if other not in held]
            case "narrowed":
                return self._hand(holder) + not_shown

    def _hand(self, holder: Holder) -> list[Fact]:
        held = {fact.card: fact for fact in self._facts if fact.has and fact.holder == holder}
        return list(held.values())

    def _lack(self, holder: Holder, card: Card) -> Fact:
        """Why a holder lacks a card: it was ruled out for them, or it lies elsewhere."""
        return next(f for f in self._facts if f.card == card and f.has != (f.holder == holder))


def _needs(step: Step) -> list[int]:
    return [fact.step for fact in step.premises if fact.step is not None]


def _pruned(steps: Sequence[Step]) -> tuple[Step, ...]:
    places: dict[int | None, int] = {old: new for new, old in enumerate(needed(steps))}
    return tuple(
        replace(step, premises=tuple(replace(f, step=places.get(f.step)) for f in step.premises))
        for index, step in enumerate(steps)
        if index in places
    )
