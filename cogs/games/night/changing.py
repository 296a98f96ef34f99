"""The private screens on which a host or a moderator changes a night."""

from collections.abc import Mapping

from cogs.games.frame import ACCENT, personal
from cogs.games.night.scene import NightScene
from cogs.table.presenter import AnyPresenter
from cogs.table.screens.lobby import FIELDS_A_FORM, option_field
from cogs.ui.screen import (
    BadControl,
    Block,
    Button,
    Choice,
    Field,
    Form,
    Menu,
    Screen,
    TextField,
    one_of,
    rows,
)
from cogs.ui.words import LANGUAGES
from engine.night.model import MOST_GAMES, REPEATS, TITLE_LENGTH

# The value of the option `game` that alternates the first two.
BOTH = "both"
_MOST_IN_A_MENU = 25


def line_up(presenters: Mapping[str, AnyPresenter], choice: str) -> list[str]:
    return [*presenters][:2] if choice == BOTH else [one_of(presenters, choice).game.id]


def screen(scene: NightScene) -> Screen:
    night, words = scene.night, scene.words
    blocks: list[Block] = [f"### {scene.title}", words(f"night-change.{night.status}")]
    if night.status == "signup":
        buttons = [scene.button("when"), scene.button("details")]
        for game in night.line_up:
            label = words("night-change.options", game=scene.game_words(game)("title"))
            for page in range(-(-len(_offered(scene, game)) // FIELDS_A_FORM)):
                more = words("button-more-options", page=page)
                buttons.append(
                    Button(more if page else label, scene.control("options", page, game))
                )
        skip = [Button(words("night-button.skip"), scene.control("stop"))] if night.weeks else []
        blocks += rows([*buttons, *skip], 2)
    choices = [Choice(str(player), scene.sitters[player].plain) for player in night.players]
    for start in range(0, len(choices), _MOST_IN_A_MENU):
        control = personal("night-remove", night.id, start)
        blocks.append(Menu(words("night-remove"), control, choices[start:][:_MOST_IN_A_MENU]))
    return Screen(blocks, ACCENT)


def details_form(scene: NightScene) -> Form:
    night, words = scene.night, scene.words

    def field(name: str, labels: dict[str, str], chosen: object) -> Field:
        choices = [Choice(it, label, chosen=it == str(chosen)) for it, label in labels.items()]
        return Field(name, words(f"night-change.{name}"), choices)

    titles = {game: scene.game_words(game)("title") for game in scene.presenters}
    repeats = {str(weeks): words(f"repeat-{name}") for name, weeks in REPEATS.items()}
    fields: list[Field | TextField] = [
        TextField("title", words("night-change.title"), night.title, TITLE_LENGTH),
        field(
            "game", titles | {BOTH: words("game-both")}, BOTH if night.second_game else night.game
        ),
        field("games", {str(it + 1): str(it + 1) for it in range(MOST_GAMES)}, night.games),
        *([field("weeks", repeats, night.weeks)] if night.local_time else []),
    ]
    return Form(words("night-change.form"), scene.control("set-details"), fields)


def options_form(scene: NightScene, page: int, game: str) -> Form:
    if page < 0 or game not in scene.night.line_up:
        raise BadControl
    words, offered = scene.game_words(game), list(_offered(scene, game).items())
    fields = [
        option_field(words, name, values, scene.night.options_of(game)[name])
        for name, values in offered[page * FIELDS_A_FORM :][:FIELDS_A_FORM]
    ]
    if not fields:
        raise BadControl
    return Form(words("options-title"), scene.control("set-options", game), fields)


def _offered(scene: NightScene, game: str) -> dict[str, tuple[str, ...]]:
    return {**scene.presenters[game].game.options, "language": LANGUAGES}
