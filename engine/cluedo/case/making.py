"""Makes the case of a day: deals a game, then rewrites its clues until they are a puzzle.

Suggestions are made in turn and answered from the deal, and evidence is read from it, so every
draft is true. One clue is changed at a time, and the change stays unless it makes the draft worse.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, product

from msgspec.structs import replace

from engine.chance import Chance
from engine.cluedo.actions import Holder
from engine.cluedo.cards import Card
from engine.cluedo.case.chain import chain
from engine.cluedo.case.deals import Deals
from engine.cluedo.case.model import (
    YOU,
    Case,
    CasePosition,
    Evidence,
    EvidenceKind,
    Suggestion,
    weekday,
)
from engine.cluedo.case.reasoning import Reasoner
from engine.cluedo.case.week import SEATS, WEEK, Difficulty
from engine.cluedo.standard import KINDS
from engine.tuples import with_item

# How many pairs of detectives take turns.
CASTS = 11
# A deal is dropped after so many changes.
_PATIENCE = 3000
# After so many deals, a slightly shorter chain will do, which cuts the rare long search.
_LONG_SEARCH = 5
# What it costs a draft not to be solved, on top of the cards that it leaves in doubt.
_UNSOLVED = 2
# The notebook's empty cells must fit in one list of Discord's.
MOST_BLANKS = 25


def make_case(secret: bytes, number: int) -> Case:
    """The same secret and number always give the same case. It takes too long for an event loop."""
    usual = WEEK[weekday(number)]
    deal = 0
    while True:
        day = usual if deal < _LONG_SEARCH else usual.eased()
        chance = Chance(secret).fork("case", number, deal)
        if case := _improved(_dealt(number, day, chance), day, chance):
            return replace(case, chain=chain(case.position), cast=1 + number % CASTS)
        deal += 1


def _dealt(number: int, day: Difficulty, chance: Chance) -> Case:
    kinds = tuple(
        tuple(sorted(chance.shuffled(kind)[:size], key=kind.index))
        for kind, size in zip(KINDS, day.deck, strict=True)
    )
    solution = tuple(chance.choice(kind) for kind in kinds)
    deck = [card for kind in kinds for card in kind if card not in solution]
    # The clues end as your turn comes. As in a game, those who play last get the extra cards.
    first = (YOU - day.suggestions) % SEATS
    while True:
        pack = chance.shuffled(deck)
        hands = [pack[(first - 1 - seat) % SEATS :: SEATS] for seat in range(SEATS)]
        ordered = tuple(tuple(sorted(hand, key=deck.index)) for hand in hands)
        case = Case(number=number, kinds=kinds, hands=ordered, solution=solution, clues=())
        possible = [_true_evidence(case, kind) for kind in day.evidence]
        # Your hand alone must give away no card of the envelope.
        if all(possible) and all(len(set(kind) - set(hands[YOU])) > 1 for kind in kinds):
            break
    while len(case.clues) < day.suggestions:
        by = (first + len(case.clues)) % SEATS
        clues = (*case.clues, _answered(case, by, [chance.choice(kind) for kind in kinds], chance))
        if _lifelike(case, clues):
            case = replace(case, clues=clues)
    return replace(case, evidence=tuple(map(chance.choice, possible)))


def _improved(case: Case, day: Difficulty, chance: Chance) -> Case | None:
    deals, possible = Deals(case), [_true_evidence(case, kind) for kind in day.evidence]
    flaws = sum(_flaws(case.position, day, deals))
    for _ in range(_PATIENCE):
        index = chance.below(len(possible) + len(case.clues)) - len(possible)
        if index < 0:
            index += len(possible)
            evidence = with_item(case.evidence, index, chance.choice(possible[index]))
            draft = replace(case, evidence=evidence)
        else:
            redrawn = zip(case.kinds, case.clues[index].cards, strict=True)
            cards = [chance.choice(kind) if chance.below(3) else card for kind, card in redrawn]
            clue = _answered(case, case.clues[index].by, cards, chance)
            draft = replace(case, clues=with_item(case.clues, index, clue))
        if draft == case or not _lifelike(case, draft.clues):
            continue
        # A step back now and then gets out of a dead end.
        allowed = flaws + (not chance.below(30))
        # Most drafts are worse, and are dropped as soon as that shows.
        for total in accumulate(_flaws(draft.position, day, deals)):
            if total > allowed:
                break
        else:
            case, flaws = draft, total
            if not flaws:
                return case
    return None


def _flaws(position: CasePosition, day: Difficulty, deals: Deals) -> Iterator[int]:
    """Counts of what keeps a draft from being the day's puzzle, the quickest to find first."""
    reasoner = Reasoner(position)
    yield max(reasoner.blanks - MOST_BLANKS, 0)
    reasoner.solve()
    if reasoner.doubts:
        yield _UNSOLVED + reasoner.doubts
        return
    yield deals.needless(position)
    yield day.misfit(chain(position))


def _true_evidence(case: Case, kind: EvidenceKind) -> list[Evidence]:
    unknown = [[card for card in cards if card not in case.hands[YOU]] for cards in case.kinds]
    # Something of the kind is always left in doubt.
    few = [
        it
        for cards in unknown
        for n in (1, 2, 3)
        for it in combinations(cards, n)
        if n < len(cards)
    ]
    pairs = [pair for cards in unknown for pair in combinations(cards, 2)]
    mixed = [pair for two in combinations(unknown, 2) for pair in product(*two)]
    seats = range(YOU + 1, SEATS)
    # Who it may be about, which cards it may name, and how many of them may be held.
    shapes: dict[EvidenceKind, tuple[Sequence[Holder], Sequence[tuple[Card, ...]], range]] = {
        "alibi": ([None], few, range(1)),
        "search": (seats, case.kinds, range(1)),
        "witness": ([None], [cards for cards in few if len(cards) > 1], range(1, 2)),
        "either": (seats, pairs, range(1, 2)),
        "tally": (seats, case.kinds, range(1, 4)),
        "rumour": ([None], mixed, range(1, 2)),
    }
    holders, named, counts = shapes[kind]
    return [
        Evidence(kind, holder, cards, held, held)
        for holder, cards in product(holders, named)
        if (held := len(set(cards) & set(case.held_by(holder)))) in counts
    ]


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
