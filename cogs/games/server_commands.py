"""The `/games` commands that concern a whole server: `night`, `setup`, `panel` and `server`."""

from collections.abc import Mapping
from functools import partial

from discord import Interaction, app_commands

from cogs.games import time_zones
from cogs.games.frame import LOCALES
from cogs.games.night.changing import BOTH
from cogs.games.night.handlers import NightHandlers
from cogs.games.night.planning import Planning
from cogs.games.setup import ServerSetup
from cogs.table.interactions.router import Handler, Route, Router
from cogs.table.presenter import AnyPresenter
from engine.night.model import MOST_GAMES, REPEATS, USUAL_GAMES
from service.night.nights import NightService
from service.services import Services


def add_night(
    group: app_commands.Group,
    router: Router,
    nights: NightService,
    services: Services,
    presenters: Mapping[str, AnyPresenter],
) -> None:
    planning = Planning(nights, services.setups, services.clock, presenters)
    planning.add_to(router)
    NightHandlers(nights, presenters).add_to(router)

    @group.command()
    @app_commands.choices(
        game=[app_commands.Choice(name=id, value=id) for id in (*presenters, BOTH)],
        repeat=[app_commands.Choice(name=name, value=name) for name in REPEATS],
    )
    async def night(
        interaction: Interaction,
        game: str,
        games: app_commands.Range[int, 1, MOST_GAMES] = USUAL_GAMES,
        at: str | None = None,
        repeat: str = "never",
    ) -> None:
        plan = partial(planning.plan, game=game, games=games, at=at, weeks=REPEATS[repeat])
        await router.command(interaction, Route(plan, LOCALES))

    @night.autocomplete("at")
    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = planning.picker(router.read_command(interaction)).suggestions(typed)
        return [app_commands.Choice(name=label, value=value) for value, label in found.items()]


def add_managing(
    group: app_commands.Group,
    router: Router,
    screen: ServerSetup,
    post_panel: Handler,
    show_figures: Handler,
) -> None:
    screen.add_to(router)

    @group.command()
    async def panel(interaction: Interaction) -> None:
        await router.command(interaction, Route(post_panel, LOCALES))

    @group.command()
    async def server(interaction: Interaction) -> None:
        await router.command(interaction, Route(show_figures, LOCALES))

    @group.command()
    async def setup(interaction: Interaction, time_zone: str | None = None) -> None:
        handler = partial(screen.set_zone, typed=time_zone) if time_zone else screen.show
        await router.command(interaction, Route(handler, LOCALES))

    @setup.autocomplete("time_zone")
    async def complete(_: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        cities = await time_zones.matching(typed)
        offered = time_zones.choices("", cities) if cities else []
        return [app_commands.Choice(name=it.label, value=it.value) for it in offered]
