"""`/games help`: each game, a way into it, and the other commands."""

from collections.abc import Iterator

from cogs.games.frame import framed, personal, title_of, typed, words_of
from cogs.table.desk import opening
from cogs.table.desk.serving import untrusted
from cogs.table.desk.visit import Visit
from cogs.table.presenter import AnyPresenter
from cogs.table.screens import private
from cogs.ui.screen import Block, Button, Divider, Row, Screen

_COMMANDS = ("mine", "stats", "leaderboard", "settings", "language", "export", "forget")


async def show(visit: Visit) -> None:
    words = words_of(visit.language)
    blocks: list[Block] = [words("help-title"), words("help-dm" if visit.in_dm else "help-how")]
    for presenter in visit.house.presenters.values():
        blocks += _introduction(visit, presenter)
    blocks += [Divider(), words("help-relaxed"), words("help-commands")]
    blocks += [f"-# {typed(visit, 'games', name)} {words(f'help-{name}')}" for name in _COMMANDS]
    await visit.show(framed(visit, "help", blocks))


async def rules(visit: Visit, game_id: str) -> None:
    presenter = _presenter(visit, game_id)
    shown = private.default_rules(presenter, presenter.words(visit.language))
    back = Button(words_of(visit.language)("go-back"), personal("help"), emoji="↩️")
    await visit.show(Screen([*shown.blocks, Row((*_play(visit, presenter), back))], shown.accent))


async def play(visit: Visit, game_id: str) -> None:
    wishes = opening.Wishes({}, computers=0, character=None)
    await opening.start(visit, _presenter(visit, game_id), wishes, thread=False)


def _presenter(visit: Visit, game_id: str) -> AnyPresenter:
    with untrusted():
        return visit.house.presenters[game_id]


def _introduction(visit: Visit, presenter: AnyPresenter) -> Iterator[Block]:
    words, its_words = words_of(visit.language), presenter.words(visit.language)
    game = presenter.game
    yield Divider()
    yield f"### {title_of(visit, game.id)}"
    yield its_words("pitch")
    players = words("help-players", least=game.seats[0], most=game.seats[-1])
    yield f"-# {players} · {typed(visit, game.id, 'start')}"
    label = words("help-rules", game=its_words("title"))
    yield Row((*_play(visit, presenter), Button(label, personal("rules", game.id), emoji="📖")))


def _play(visit: Visit, presenter: AnyPresenter) -> list[Button]:
    label = words_of(visit.language)("help-play", game=presenter.words(visit.language)("title"))
    return [] if visit.in_dm else [Button(label, personal("play", presenter.game.id), "success")]
