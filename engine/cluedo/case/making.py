"""Makes the case of a day: deals a game, then rewrites its suggestions until they are a puzzle.

The players suggest in turn, and are answered from the deal, so every draft is a legal game. One
suggestion is changed at a time, and the change stays unless it makes the draft worse.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.cards import KINDS, Card
from engine.cluedo.case.chain import chain
from engine.cluedo.case.model import YOU, Case, Suggestion, weekday
from engine.cluedo.case.reasoning import doubts
from engine.cluedo.case.week import WEEK, Difficulty
from engine.cluedo.deduction.position import Position
from engine.cluedo.deduction.solver import solutions
from engine.tuples import with_item

# A deal is dropped after so many changes, times the square of its number of clues.
_PATIENCE = 30
# After so many changes in all, a slightly shorter chain will do, which cuts the rare long search.
_LONG_SEARCH = 5000
# More than all the flaws of any draft that can be solved.
_UNSOLVED = 100


def make_case(secret: bytes, number: int) -> Case:
    """The same secret and number always give the same case. It takes too long for an event loop."""
    usual = WEEK[weekday(number)]
    changes = _PATIENCE * usual.clues**2
    deal = 0
    while True:
        day = usual if deal * changes < _LONG_SEARCH else usual.eased()
        chance = Chance(secret).fork("case", number, deal)
        if case := _improved(_dealt(number, day, chance), day, changes, chance):
            return case
        deal += 1


def _dealt(number: int, day: Difficulty, chance: Chance) -> Case:
    kinds = tuple(
        tuple(sorted(chance.shuffled(kind)[:size], key=kind.index))
        for kind, size in zip(KINDS, day.deck, strict=True)
    )
    solution = tuple(chance.choice(kind) for kind in kinds)
    deck = [card for kind in kinds for card in kind if card not in solution]
    # The clues end as your turn comes. As in a game, those who play last get the extra cards.
    first = (YOU - day.clues) % day.seats
    while True:
        pack = chance.shuffled(deck)
        hands = [pack[(first - 1 - seat) % day.seats :: day.seats] for seat in range(day.seats)]
        # Your hand alone must give away no card of the envelope.
        if all(len(set(kind) - set(hands[YOU])) > 1 for kind in kinds):
            break
    ordered = tuple(tuple(sorted(hand, key=deck.index)) for hand in hands)
    case = Case(number=number, kinds=kinds, hands=ordered, solution=solution, clues=())
    while len(case.clues) < day.clues:
        by = (first + len(case.clues)) % day.seats
        clues = (*case.clues, _answered(case, by, [chance.choice(kind) for kind in kinds], chance))
        if _lifelike(case, clues):
            case = replace(case, clues=clues)
    return case


def _improved(case: Case, day: Difficulty, changes: int, chance: Chance) -> Case | None:
    flaws = sum(_flaws(case.position, day))
    for _ in range(changes):
        index = chance.below(len(case.clues))
        cards = [chance.choice(kind) for kind in case.kinds]
        clues = with_item(case.clues, index, _answered(case, case.clues[index].by, cards, chance))
        if not _lifelike(case, clues):
            continue
        draft = replace(case, clues=clues)
        # Most drafts are worse, and are dropped as soon as that shows.
        for total in accumulate(_flaws(draft.position, day)):
            if total > flaws:
                break
        else:
            case, flaws = draft, total
            if not flaws:
                return replace(case, chain=chain(case.position))
    return None


def _flaws(position: Position, day: Difficulty) -> Iterator[int]:
    """Counts of what keeps a draft from being the day's puzzle, the quickest to find first."""
    if unsolved := doubts(position):
        yield _UNSOLVED + unsolved
        return
    clues, needless = position.suggestions, 0
    shorter = [replace(position, suggestions=clues[:i] + clues[i + 1 :]) for i in range(len(clues))]
    for each in shorter:
        if not doubts(each):
            needless += 1
            yield 1
    yield (misfit := day.misfit(chain(position)))
    if not needless and not misfit:
        # A clue that plain reasons need may still be needless to an exact count.
        yield int(any(len(solutions(each)) == 1 for each in shorter))


def _answered(case: Case, by: int, cards: Sequence[Card], chance: Chance) -> Suggestion:
    seats = len(case.hands)
    passed: list[int] = []
    for seat in ((by + offset) % seats for offset in range(1, seats)):
        if held := [card for card in cards if card in case.hands[seat]]:
            shown = chance.choice(held) if YOU in (by, seat) else None
            return Suggestion(tuple(cards), tuple(passed), seat, shown, by=by)
        passed.append(seat)
    return Suggestion(tuple(cards), tuple(passed), by=by)


def _lifelike(case: Case, clues: Sequence[Suggestion]) -> bool:
    """Nobody asks what could teach them nothing, or names the envelope outright."""
    shown: list[tuple[int, Card | None]] = []
    for clue in clues:
        if set(clue.cards) <= set(case.hands[clue.by]) or clue.cards == case.solution:
            return False
        if any((clue.by, card) in shown for card in clue.cards):
            return False
        shown.append((clue.by, clue.shown))
    unanswered = sum(clue.refuter is None for clue in clues)
    return unanswered <= 1 and len({clue.cards for clue in clues}) == len(clues)
