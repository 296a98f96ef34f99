"""`/games help`: each game, a way into it, and the other commands."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from cogs.games.frame import ACCENT, personal, title_of, typed, words_of
from cogs.table.feature import Feature
from cogs.table.interactions.opening import Opening
from cogs.table.interactions.reply import Reply
from cogs.table.interactions.request import Request
from cogs.table.presenter import AnyPresenter
from cogs.table.screens import private
from cogs.ui.screen import Block, Button, Divider, Row, Screen, number, one_of
from cogs.ui.words import Words
from service.opening import Wishes

# The commands of `/games`, under their headings.
_COMMANDS = {
    "together": ("night", "tables", "replay", "leaderboard"),
    "yours": ("mine", "stats", "settings", "export", "forget"),
    "managers": ("setup", "panel", "server", "language"),
}


class Help:
    def __init__(
        self,
        presenters: Mapping[str, AnyPresenter],
        features: Mapping[str, Sequence[Feature]],
        opening: Opening,
    ) -> None:
        self._features = features
        self._presenters = presenters
        self._opening = opening

    async def show(self, request: Request, reply: Reply) -> None:
        words = reply.words
        how = words("help-how" if request.in_server else "help-dm")
        blocks: list[Block] = [words("help-title"), f"-# {how}", Divider()]
        for game_id, presenter in self._presenters.items():
            blocks += _introduction(request, presenter, self._features[game_id])
        more = (
            Button(words("help-commands"), personal("commands")),
            Button(words("go-settings"), personal("settings")),
        )
        night = words("help-evening", night=typed(request, "night")) if request.in_server else ""
        await reply.show(Screen([*blocks, Divider(), night, Row(more)], ACCENT))

    async def commands(self, request: Request, reply: Reply) -> None:
        words, blocks = reply.words, list[Block]()
        for heading, names in _COMMANDS.items():
            blocks.append(f"**{words(f'help-{heading}')}**")
            blocks += [f"{typed(request, name)} {words(f'help-{name}')}" for name in names]
        back = Row((Button(words("go-help"), personal("help"), emoji="💡"),))
        await reply.show(Screen([*blocks, "-# " + words("help-relaxed"), back], ACCENT))

    async def rules(self, request: Request, reply: Reply, game_id: str, page: str = "1") -> None:
        presenter = one_of(self._presenters, game_id)
        turn_to = partial(personal, "rules", game_id)
        shown = private.default_rules(presenter, request.language, number(page), turn_to)
        back = Button(reply.words("go-back"), personal("help"), emoji="↩️")
        await reply.show(Screen([*shown, Row((_play(request, presenter), back))], presenter.accent))

    async def play(self, request: Request, reply: Reply, game_id: str) -> None:
        wishes = Wishes(one_of(self._presenters, game_id).game.id, request.language)
        await self._opening.start(request, reply, wishes, thread=False)


def _introduction(
    request: Request, presenter: AnyPresenter, features: Sequence[Feature]
) -> Iterator[Block]:
    words, its_words, game = words_of(request), presenter.words(request.language), presenter.game
    yield f"### {title_of(request, presenter)}"
    yield "-# " + its_words("pitch")
    most = max(variant.seats[-1] for variant in (game.variant({}), *game.variants.values()))
    players = words("help-players", least=game.seats[0], most=most)
    yield f"{players} · {typed(request, 'start', presenter)}"
    label = words("help-rules", **titles(its_words))
    rules = Button(label, personal("rules", game.id))
    more = (button for feature in features for button in feature.help_buttons(request))
    yield Row((_play(request, presenter), rules, *more))


def _play(request: Request, presenter: AnyPresenter) -> Button:
    label = words_of(request)("help-play", **titles(presenter.words(request.language)))
    return Button(label, personal("play", presenter.game.id), "success")


def titles(words: Words) -> dict[str, str]:
    short = "title.short" if words.has("title.short") else "title"
    return {"game": words("title"), "short": words(short)}
