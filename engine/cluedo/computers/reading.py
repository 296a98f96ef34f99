"""The expert's belief: deals that fit the clues, weighed by how well they explain the rivals."""

from collections import deque
from typing import NamedTuple

import numpy as np

from engine.cluedo.computers import race, styles
from engine.cluedo.computers.evidence import Deck, Evidence
from engine.cluedo.computers.knowledge import Knowledge
from engine.cluedo.deduction.bits import CardSet
from engine.cluedo.deduction.puzzle import Puzzle
from engine.cluedo.deduction.sampling import CardSets, Floats, sample, thin

DEALS = 1500
MOST_REPEATS = 60
# The odds that a refuter shows the first card that it can, as "show for me" does.
SHOWS_FIRST = 0.4
# The odds of an accusation that its maker could have ruled out.
WILD = 0.001


class Belief(NamedTuple):
    deck: Deck
    # A row for each seat and last for the envelope, and a column for each deal.
    hands: CardSets
    weights: Floats
    # In each deal, the chance that no rival wins on its next turn.
    survival: Floats
    # The pace of all the rivals that can still win, together.
    pace: float

    def thinned(self, size: int, random: np.random.Generator) -> "Belief":
        kept, weights = thin(self.weights, size, random)
        return Belief(self.deck, self.hands[:, kept], weights, self.survival[kept], self.pace)


def believe(evidence: Evidence) -> Belief | None:
    """For a seat that has a rival. None if no deal could be drawn, in a very tangled position."""
    # A fixed seed: the same evidence gives the same belief, so a plan outlasts a move.
    random = np.random.default_rng(0)
    puzzle = Puzzle(evidence.position)
    others = [seat for seat in range(puzzle.seats) if seat != evidence.seat]

    def guide(seat: int, hands: CardSets) -> Floats:
        named = [said.named for said in evidence.said if said.by == seat]
        share = evidence.position.hands[seat] / len(puzzle.bits)
        return styles.rough_likelihoods(hands, named, share)

    def weigh(seat: int, hands: CardSets) -> Floats:
        return guide(seat, hands) * _showing(evidence, seat, hands)

    deals = sample(puzzle, DEALS, random, weigh)
    if deals is None:
        return None
    # Few deals are repeated, each time with another guess at the cards that were shown.
    repeats = min(DEALS // len(deals.weights), MOST_REPEATS)
    hands, weights = np.tile(deals.hands, repeats), np.tile(deals.weights, repeats)
    shown = _shown(evidence, hands, random)
    solutions, fits = {}, []
    for seat in others:
        knowledge, likelihoods = _follow(evidence, seat, hands, shown)
        solutions[seat] = knowledge.solutions()
        # The guide has already been counted once, in the drawing.
        fits.append(likelihoods / guide(seat, hands[seat]))

    weights, paces = styles.posterior(weights, fits)
    pace = {rival: paces[others.index(rival)] for rival in evidence.rivals}
    threat = sum(pace[rival] * race.threat(evidence.mode, solutions[rival]) for rival in pace)
    return Belief(evidence.deck, hands, weights, np.exp(-threat), sum(pace.values()))


def shows_first(evidence: Evidence) -> float:
    return 1.0 if evidence.mode.shows_for_you else SHOWS_FIRST


def _showing(evidence: Evidence, seat: int, hands: CardSets) -> Floats:
    """The odds that each hand would have shown us the cards that this seat did."""
    odds = np.ones(len(hands))
    seen: CardSet = 0
    # Never quite 1, since no weight may be 0.
    first = min(shows_first(evidence), 0.99)
    for said in evidence.said:
        if said.by == evidence.seat and said.refuter == seat and not said.shown & seen:
            seen |= said.shown
            matching = hands & said.named
            is_first = (matching & (said.shown - 1)) == 0
            odds *= first * is_first + (1 - first) / np.bitwise_count(matching)
    return odds


def _shown(evidence: Evidence, hands: CardSets, random: np.random.Generator) -> list[CardSets]:
    """For each suggestion, the card that was shown in each deal: drawn, unless we saw it."""
    deals = hands.shape[1]
    shown = []
    before: dict[tuple[int, int | None], CardSets] = {}
    for said in evidence.said:
        card = np.full(deals, said.shown, np.int32)
        pair = said.by, said.refuter
        if said.refuter is not None and not said.shown:
            matching = hands[said.refuter] & said.named
            # A discreet refuter shows a card again if it can, and else its first.
            again = matching & before.get(pair, 0)
            draw = random.random(deals) - shows_first(evidence)
            matching = np.where((draw < 0) & (again != 0), again, matching)
            # Any other skips a random number of its cards.
            skips = draw * np.bitwise_count(matching) / max(1 - shows_first(evidence), 0.01)
            for skipped in (1, 2):
                matching = np.where(skips >= skipped, matching & (matching - 1), matching)
            card = matching & -matching
        before[pair] = before.get(pair, 0) | card
        shown.append(card)
    return shown


def _follow(
    evidence: Evidence, seat: int, hands: CardSets, shown: list[CardSets]
) -> tuple[Knowledge, Floats]:
    """Replays the game as one rival saw it: what it knows now, and how likely its moves were."""
    knowledge = Knowledge(
        evidence.deck, hands, seat, evidence.deck.set_of(evidence.position.face_up)
    )
    unheard = deque(
        sorted(zip(evidence.said, shown, strict=True), key=lambda it: evidence.reaches(it[0], seat))
    )

    def advance(time: float) -> None:
        waiting = len(unheard)
        while unheard and evidence.reaches(unheard[0][0], seat) <= time:
            knowledge.hear(*unheard.popleft())
        if len(unheard) < waiting:
            knowledge.deduce()

    choices = []
    for said in evidence.said:
        if said.by == seat:
            advance(said.time - 1)
            choices.append(styles.Choice(said.named, knowledge.seen, knowledge.candidates))
    likelihoods = styles.likelihoods(evidence.deck, hands[seat], choices, dice=evidence.mode.dice)

    advance(evidence.last_chance[seat])
    if seat in evidence.rivals:
        likelihoods *= np.where(knowledge.solutions() == 1, styles.OVERLOOKS[:, None], 1)
        knowledge.see(evidence.given[seat])
        advance(np.inf)
    elif accused := evidence.accused[seat]:
        # It guessed one of the solutions that it had left.
        likelihoods *= np.where(accused & ~knowledge.candidates, WILD, 1 / knowledge.solutions())
    return knowledge, likelihoods
