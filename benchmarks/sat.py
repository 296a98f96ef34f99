"""The baseline for deduction: Minisat finds a position's certainties, and no odds."""

from functools import cache

from pysat.card import CardEnc, EncType
from pysat.solvers import Minisat22

from engine.cluedo.deduction.position import Position

# A card, a place (the envelope is last), and whether the card is there.
Certainty = tuple[str, int, bool]


def certainties(position: Position) -> set[Certainty]:
    """The backbone: one solver is asked for a model that varies what none has, until it fails."""
    deck = [card for kind in position.kinds for card in kind]
    places = len(position.hands) + 1
    first = {card: 1 + index * places for index, card in enumerate(deck)}
    rules = _rules(position.hands, tuple(map(len, position.kinds)))
    with Minisat22(bootstrap_with=rules) as solver:
        for clause in _seen(position, first):
            solver.add_clause(clause)
        if not solver.solve():
            return set()
        variables = len(deck) * places
        certain = set(solver.get_model()[:variables])
        while certain:
            opposites = [-literal for literal in certain]
            solver.set_phases(opposites)
            solver.add_clause(opposites)
            if not solver.solve():
                break
            certain.intersection_update(solver.get_model()[:variables])
    return {(deck[(abs(it) - 1) // places], (abs(it) - 1) % places, it > 0) for it in certain}


def _seen(position: Position, first: dict[str, int]) -> list[list[int]]:
    envelope = len(position.hands)
    clauses = [[first[card] + envelope] for card in position.envelope]
    if position.me is not None:
        clauses += [[first[card] + position.me] for card in position.mine]
    for clue in position.suggestions:
        clauses += [[-first[card] - seat] for seat in clue.passed for card in clue.cards]
        if clue.refuter is not None:
            cards = (clue.shown,) if clue.shown else clue.cards
            clauses.append([first[card] + clue.refuter for card in cards])
    return clauses + [
        [-first[card] - envelope for card in cards] for cards in position.wrong_accusations
    ]


@cache
def _rules(hands: tuple[int, ...], kinds: tuple[int, ...]) -> list[list[int]]:
    """The clauses of any deal, encoded once for each shape of table so as not to slow Minisat."""
    places, cards = len(hands) + 1, sum(kinds)
    top = cards * places
    variables = range(1, top + 1)
    groups = [(variables[card * places : (card + 1) * places], 1) for card in range(cards)]
    groups += [(variables[seat::places], size) for seat, size in enumerate(hands)]
    envelope = variables[places - 1 :: places]
    for size in kinds:
        groups.append((envelope[:size], 1))
        envelope = envelope[size:]
    clauses: list[list[int]] = []
    for group, size in groups:
        encoding = EncType.pairwise if size == 1 else EncType.seqcounter
        encoded = CardEnc.equals(list(group), size, top_id=top, encoding=encoding)
        top = max(top, encoded.nv)
        clauses += encoded.clauses
    return clauses
