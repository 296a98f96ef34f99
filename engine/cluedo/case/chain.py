"""The chain of a case: the steps that lead to its envelope, each with the facts it rests on."""

from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec.structs import replace

from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.case.model import LIMITING, YOU, CasePosition, Fact, Step
from engine.cluedo.case.reasoning import Reasoner, cards_of
from engine.cluedo.standard import KINDS


def chain(position: CasePosition) -> tuple[Step, ...]:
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


def seen(position: CasePosition) -> Iterator[Fact]:
    """What takes no reasoning: your cards, those shown to you, and those ruled out."""
    yield from (Fact(YOU, card, True) for card in position.mine)
    for index, clue in enumerate(position.suggestions):
        if clue.shown and clue.refuter != YOU:
            yield Fact(clue.refuter, clue.shown, True, index)
    for index, clue in enumerate(position.suggestions):
        for seat in clue.passed:
            if seat != YOU:
                yield from (Fact(seat, card, False, index) for card in clue.cards)
    for index, evidence in position.numbered_evidence().items():
        yield from (Fact(evidence.holder, c, False, index) for c in position.ruled_out_by(evidence))


def conclusions(step: Step, deck: Sequence[Card]) -> list[Fact]:
    if step.names_envelope:
        (kind,) = (kind for kind in KINDS if step.cards[0] in kind)
        return [Fact(None, card, card in step.cards) for card in deck if card in kind]
    if step.reason not in LIMITING:
        return [Fact(step.holder, card, step.reason != "enough") for card in step.cards]
    held = (fact.card for fact in step.premises if fact.has and fact.holder == step.holder)
    kept = {*step.cards, *held}
    return [Fact(step.holder, card, False) for card in deck if card not in kept]


class _Known:
    """The facts so far, oldest first, so that a premise is the plainest that will do."""

    def __init__(self, position: CasePosition) -> None:
        self._position = position
        self._deck = [card for kind in position.kinds for card in kind]
        self._rivals = range(YOU + 1, len(position.hands))
        self._facts = list(seen(position))

    def learn(self, step: Step, index: int) -> None:
        self._facts += (replace(fact, step=index) for fact in conclusions(step, self._deck))

    def premises(self, step: Step) -> list[Fact]:
        holder, card = step.holder, step.cards[0]
        kind, position = self._position.kind_of(card), self._position
        clues = [it.cards for it in position.suggestions] + [it.cards for it in position.evidence]
        named = () if step.clue is None else clues[step.clue]
        held = {fact.card: fact for fact in self._facts if fact.has and fact.holder == holder}

        def lacked(cards: Iterable[Card]) -> list[Fact]:
            return [self._lack(holder, c) for c in cards if c not in (*step.cards, *held)]

        match step.reason:
            case "nobody":
                return [self._lack(seat, card) for seat in self._rivals]
            case "last":
                return lacked(kind)
            case "showed" | "needed":
                return lacked(named)
            case "full":
                return list(held.values())
            case "only":
                return [
                    self._lack(other, card) for other in (*self._rivals, None) if other != holder
                ]
            case "rest":
                return lacked(self._deck)
            case "narrowed":
                return [*held.values(), *lacked(named)]
            case "enough":
                return [held[other] for other in named if other in held]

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
