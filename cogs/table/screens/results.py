"""What the last table adds under its winner: each rating's change, and the best guesses."""

from collections.abc import Iterator

from cogs.table.screens.context import ScreenContext
from cogs.ui.text import escaped, signed
from engine.table import standings
from engine.table.guesses import Guess, Solution, best_first

GUESSES_NAMED = 3


def lines(context: ScreenContext) -> Iterator[str]:
    yield from _ratings(context)
    watching = context.presenter.watching
    solution = watching.solution(context.scene.view) if watching else None
    if solution and (guesses := best_first(context.table.guesses, solution)):
        told = [_guess(context, guess, solution) for guess in guesses[:GUESSES_NAMED]]
        if others := len(guesses) - len(told):
            told.append(context.words("guesses-others", count=others))
        yield "-# " + context.words("guesses", guesses=context.words.join(told))


def _ratings(context: ScreenContext) -> Iterator[str]:
    table, places = context.table, standings.as_counted(context.table, context.scene.view).places
    by_seat = {table.find(moved.person_id): moved for moved in table.rating_changes}
    told = [
        context.words(
            "rating-change",
            name=context.sitters[seat].name,
            rating=str(by_seat[seat].rating),
            change=signed(by_seat[seat].change),
        )
        for seat in sorted(range(len(places)), key=places.__getitem__)
        if seat in by_seat
    ]
    if told:
        yield "-# " + context.words("rating-changes", changes=", ".join(told))


def _guess(context: ScreenContext, guess: Guess, solution: Solution) -> str:
    return context.words(
        "guesses-one",
        name=escaped(guess.name),
        score=guess.score(solution),
        most=len(guess.answers),
    )
