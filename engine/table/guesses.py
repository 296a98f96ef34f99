"""Watchers' guesses at how a game ends."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

# By question, every answer that is right.
Solution = Mapping[str, Collection[str]]


class Guess(Struct, frozen=True):
    person_id: int
    name: str
    # When it was sealed.
    turn: int
    # By question.
    answers: dict[str, str]

    def score(self, solution: Solution) -> int:
        return sum(answer in solution.get(name, ()) for name, answer in self.answers.items())


def best_first(guesses: Iterable[Guess], solution: Solution) -> list[Guess]:
    """Of two that score the same, the one that was sealed earlier knew less, and is better."""
    return sorted(guesses, key=lambda guess: (-guess.score(solution), guess.turn))
