"""A watcher's hand: the game's own part, drawn from the public view, and their sealed guess."""

from collections.abc import Iterator, Sequence

from cogs.table.presenter import Picks, Watching
from cogs.table.screens.context import ScreenContext, menu_button, replay_button, verb
from cogs.ui.screen import BadControl, Block, Button, Control, Field, Form, Kind, Row, Screen
from cogs.ui.text import escaped
from engine.game import View
from engine.table.guesses import Guess, best_first


def hand(
    context: ScreenContext,
    watching: Watching[View],
    body: Sequence[Block],
    guess: Guess | None,
    *,
    may_guess: bool,
) -> Screen:
    """Nothing follows the game for a watcher, so it says which turn it is of."""
    words, view = context.words, context.scene.view
    if view.outcome:
        head, buttons = words("watch-over"), [replay_button(words)]
    else:
        head = words("watch-head", when=context.turn_name(view.turn))
        buttons = [Button(words("watch-refresh"), Control(Kind.HAND, "refresh", lasting=True))]
    lines = list(_sealed(context, watching, guess)) if guess else []
    if may_guess and not guess and not view.outcome:
        buttons.insert(0, Button(words("guess-button"), verb("guess"), "primary"))
    blocks = [f"-# {head}", *body, *lines, Row((*buttons, menu_button(words)))]
    return Screen(blocks, context.presenter.accent)


def guess_form(context: ScreenContext, watching: Watching[View]) -> Form:
    words, questions = context.words, watching.questions(context.scene)
    return Form(words("guess-form"), verb("seal"), [words("guess-form.stakes"), *questions])


def answers(questions: Sequence[Field], picks: Picks) -> dict[str, str]:
    """One of those on offer, for each question."""
    for question in questions:
        if list(picks.get(question.name, ())) not in ([it.value] for it in question.choices):
            raise BadControl
    return {question.name: picks[question.name][0] for question in questions}


def _sealed(context: ScreenContext, watching: Watching[View], guess: Guess) -> Iterator[str]:
    words, view = context.words, context.scene.view
    yield "-# " + words("guess-yours", when=context.turn_name(guess.turn))
    told = {it.name: _told(it, guess) for it in watching.questions(context.scene)}
    solution = watching.solution(view) if view.outcome else None
    if solution is None:
        yield "-# " + " ".join(told.values())
        yield words("guess-void") if view.outcome else ""
        return
    for name, line in told.items():
        yield f"{'✅' if guess.answers.get(name) in solution[name] else '❌'} {line}"
    ranking = best_first(context.table.guesses, solution)
    score, keys = guess.score(solution), [(it.score(solution), it.turn) for it in ranking]
    rank = keys.index((score, guess.turn)) + 1
    yield words("guess-score", score=score, most=len(guess.answers), rank=rank, size=len(keys))


def _told(question: Field, guess: Guess) -> str:
    answer = guess.answers.get(question.name, "")
    label = next((it.label for it in question.choices if it.value == answer), answer)
    return f"{question.label} **{escaped(label, 100)}**."
