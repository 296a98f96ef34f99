"""`/cluedo`: every move, for keyboards and screen readers."""

from collections.abc import Callable, Iterable
from functools import partial

from discord import Interaction, app_commands

from cogs.cluedo import choices
from cogs.cluedo.buttons import routes
from cogs.cluedo.case.feature import DailyCase
from cogs.cluedo.cast.editor import CastEditor, refuse_empty
from cogs.cluedo.choices import card_named, folded
from cogs.cluedo.notebook import holder_choices
from cogs.cluedo.presenter import PRESENTER
from cogs.cluedo.vocabulary import CluedoScene, whereabouts
from cogs.table.commands import TableCommands
from cogs.table.delivery.direct_messages import DirectMessages
from cogs.table.feature import Feature
from cogs.table.interactions.router import Route
from cogs.ui.screen import Choice
from cogs.ui.text import label
from engine.cluedo.cards import Card
from engine.cluedo.edition import EDITIONS, STANDARD
from engine.cluedo.modes import ModeName
from engine.cluedo.state import Notes, Rules
from engine.cluedo.view import CluedoView
from engine.game import Level
from engine.table.cast import CASTS, SERVER
from engine.table.model import Language, Pace
from service.services import Services

Proposals = list[app_commands.Choice[str]]
_MOST_PROPOSALS, _LONGEST_LABEL = 25, 100


def _one_of(values: Iterable[str]) -> Proposals:
    """Their labels are filled in from the translations."""
    return [app_commands.Choice(name=value, value=value) for value in values]


class CluedoCommands(TableCommands, group_name="cluedo"):
    presenter = PRESENTER
    daily_case: DailyCase
    _cast_editor: CastEditor

    def add_features(self, services: Services, dms: DirectMessages) -> list[Feature]:
        self.daily_case = DailyCase(self._router, services, dms)
        self._cast_editor = CastEditor(self._router, services.casts)
        return [self.daily_case]

    @app_commands.command()
    async def cast(self, interaction: Interaction) -> None:
        await self._router.command(interaction, Route(self._cast_editor.show, PRESENTER.locales))

    @app_commands.command()
    async def case(self, interaction: Interaction, number: int | None = None) -> None:
        handler = partial(
            self.daily_case.handlers.open, number="" if number is None else str(number)
        )
        await self._router.command(interaction, Route(handler, PRESENTER.locales))

    @app_commands.command()
    @app_commands.choices(
        character=_one_of(PRESENTER.game.all_characters),
        edition=_one_of(EDITIONS),
        cast=_one_of(CASTS),
    )
    async def start(
        self,
        interaction: Interaction,
        mode: ModeName = "classic",
        notes: Notes = "facts",
        character: str | None = None,
        pace: Pace = "live",
        computers: int = 0,
        level: Level = "normal",
        language: Language | None = None,
        thread: bool | None = None,
        rules: Rules = "standard",
        edition: str = STANDARD.name,
        cast: str | None = None,
    ) -> None:
        if cast == SERVER and await self._cast_editor.is_empty(interaction.guild_id):
            await self._router.command(interaction, Route(refuse_empty, PRESENTER.locales))
            return
        options = {"mode": mode, "notes": notes, "rules": rules, "edition": edition}
        await self.open_table(
            interaction,
            options | {"cast": cast} if cast else options,
            character=character,
            pace=pace,
            computers=computers,
            level=level,
            language=language,
            thread=thread,
        )

    @app_commands.command()
    @app_commands.choices(character=_one_of(PRESENTER.game.all_characters))
    async def join(self, interaction: Interaction, character: str | None = None) -> None:
        await self.sit(interaction, character)

    @app_commands.command()
    async def roll(self, interaction: Interaction) -> None:
        await self.use(interaction, choices.ROLL)

    @app_commands.command()
    async def passage(self, interaction: Interaction) -> None:
        await self.use(interaction, choices.PASSAGE)

    @app_commands.command()
    async def move(self, interaction: Interaction, to: str) -> None:
        await self.use(interaction, choices.MOVE, {"picked": [to]})

    @app_commands.command()
    async def suggest(
        self, interaction: Interaction, suspect: str, weapon: str, room: str | None = None
    ) -> None:
        picks = {"suspect": [suspect], "weapon": [weapon]} | ({"room": [room]} if room else {})
        await self.use(interaction, choices.SUGGEST, picks)

    @app_commands.command()
    async def show(self, interaction: Interaction, card: str) -> None:
        await self.use(interaction, choices.SHOW, {"card": [card]})

    @app_commands.command()
    async def accuse(self, interaction: Interaction, suspect: str, weapon: str, room: str) -> None:
        picks = {"suspect": [suspect], "weapon": [weapon], "room": [room]}
        await self.use(interaction, choices.CONFIRM, picks)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        await self.use(interaction, choices.END)

    @app_commands.command()
    @app_commands.choices(mark=_one_of(choices.MARKS))
    async def note(self, interaction: Interaction, card: str, player: str, mark: str) -> None:
        picks = {"card": [card], "player": [player], "mark": [mark]}
        await self.use(interaction, choices.NOTE, picks)

    @move.autocomplete("to")
    async def _propose_places(self, interaction: Interaction, typed: str) -> Proposals:
        return await self._propose(interaction, typed, _places)

    @show.autocomplete("card")
    async def _propose_cards(self, interaction: Interaction, typed: str) -> Proposals:
        return await self._propose(interaction, typed, _cards(lambda it: it.showable))

    @suggest.autocomplete("suspect")
    @accuse.autocomplete("suspect")
    async def _propose_suspects(self, interaction: Interaction, typed: str) -> Proposals:
        return await self._propose(interaction, typed, _cards(lambda it: it.edition.suspects))

    @suggest.autocomplete("weapon")
    @accuse.autocomplete("weapon")
    async def _propose_weapons(self, interaction: Interaction, typed: str) -> Proposals:
        return await self._propose(interaction, typed, _cards(lambda it: it.edition.weapons))

    @suggest.autocomplete("room")
    @accuse.autocomplete("room")
    async def _propose_rooms(self, interaction: Interaction, typed: str) -> Proposals:
        return await self._propose(interaction, typed, _cards(lambda it: it.edition.rooms))

    @note.autocomplete("card")
    async def _propose_any_card(self, interaction: Interaction, typed: str) -> Proposals:
        return await self._propose(interaction, typed, _cards(lambda it: it.edition.cards))

    @note.autocomplete("player")
    async def _propose_holders(self, interaction: Interaction, typed: str) -> Proposals:
        return await self._propose(interaction, typed, _holders)

    async def _propose(
        self,
        interaction: Interaction,
        typed: str,
        complete: Callable[[CluedoScene, str], list[Choice]],
    ) -> Proposals:
        scene = await self.scene(interaction)
        found = complete(scene, typed) if scene else []
        return [
            app_commands.Choice(name=label(it.label, _LONGEST_LABEL), value=it.value)
            for it in found
        ]


def _places(scene: CluedoScene, typed: str) -> list[Choice]:
    """Rooms, closest first, then the squares on which the dice can end."""
    view, words = scene.view, scene.words
    if view.seat == view.player and view.may_move:
        rooms = [Choice(route.room, route.label) for route in routes(scene)]
        squares = (
            sorted(view.walks().keys() - set(scene.view.edition.rooms)) if typed.strip() else []
        )
        return _matching(scene, rooms + [Choice(s, whereabouts(scene, s)) for s in squares], typed)
    return _matching(
        scene, [Choice(room, words(f"card-{room}")) for room in scene.view.edition.rooms], typed
    )


def _cards(
    among: Callable[[CluedoView], Iterable[Card]],
) -> Callable[[CluedoScene, str], list[Choice]]:
    def complete(scene: CluedoScene, typed: str) -> list[Choice]:
        cards = [Choice(card, scene.words(f"card-{card}")) for card in among(scene.view)]
        return _matching(scene, cards, typed)

    return complete


def _holders(scene: CluedoScene, typed: str) -> list[Choice]:
    numbered = [Choice(one.value, f"{one.value} · {one.label}") for one in holder_choices(scene)]
    return _matching(scene, numbered, typed)


def _matching(scene: CluedoScene, choices: list[Choice], typed: str) -> list[Choice]:
    named, wanted = card_named(scene.view, typed), folded(typed)

    def matches(choice: Choice) -> bool:
        # A square's label names the nearest room, which is not what is being typed.
        name = choice.value if choice.value in scene.view.edition.board.squares else choice.label
        return choice.value == named or wanted in folded(name)

    return [choice for choice in choices if matches(choice)][:_MOST_PROPOSALS]
