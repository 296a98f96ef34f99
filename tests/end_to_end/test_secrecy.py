"""Games that differ only in what a viewer may not know look the same to that viewer."""

from itertools import product

import pytest
from msgspec.structs import replace

from cogs.table.screens import notifications, private, public
from cogs.ui import custom_id
from cogs.ui.components import modal
from cogs.ui.render import render
from cogs.ui.screen import Kind
from engine.chance import Chance
from engine.game import Refusal
from engine.table import audiences, moves
from simulation.fake_discord.components import walk
from tests.specimen import editions
from tests.specimens import SPECIMENS
from tests.support.cluedo.cast import rename

POSITIONS = 7


def option_sets(game):
    """Every value of every option, in as few games as can be, and that in each edition."""
    varied = {name: values for name, values in game.options.items() if name != "edition"}
    for edition, number in product(editions(game), range(max(map(len, varied.values())))):
        yield {name: values[number % len(values)] for name, values in varied.items()} | edition


CASES = [
    pytest.param(specimen, options, id="-".join(options.values()))
    for specimen in SPECIMENS
    for options in option_sets(specimen.game)
]


async def everything_shown(club, table, language, seat):
    """The screen and all that can be opened from it, down to ids, alt text and picture bytes."""
    with club.env.as_the_bot():
        context = club.env.bot.contexts.build(table, language, seat)
    screens = [public.screen(context, 1) if seat is None else private.hand(context)]
    if seat is not None:
        screens.append(notifications.direct_message(context, audiences.progress(table, seat), None))
    if seat is None and context.view.turn > 1:
        screens.append(public.record(context, range(context.view.turn)))
    shown, opened = [], set()
    for screen in screens:
        rendered = await render(screen, context.address)
        components = rendered.view.to_components()
        shown.append((components, [(file.filename, file.fp.read()) for file in rendered.files()]))
        ids = [
            part["custom_id"]
            for part in walk(components)
            if part["type"] == 2 and "url" not in part
        ]
        for control in (custom_id.read(id)[1] for id in ids if seat is not None):
            if control in opened:
                continue
            opened.add(control)
            if control.kind is Kind.PAGE:
                blocks = context.presenter.page(context.scene, control.choice, {})
                screens.append(private.page(context, blocks))
            elif control.kind is Kind.FORM:
                form = context.presenter.form(context.scene, control.choice)
                shown.append(modal(form, context.address).to_dict())
    return shown


def reason_refused(table, seat, action):
    try:
        table.game.apply(table.state, seat, action, table.chance)
    except Refusal as refusal:
        return refusal.reason, refusal.details
    return None


@pytest.mark.parametrize(("specimen", "options"), CASES)
async def test_secrets_change_nothing_that_others_see(club, specimen, options):
    if options.get("cast") == "server":
        await rename(club.guest(moderator=True), rose="The intern")
    await club.begin(specimen.game.id, club.guests(3), **options)
    services, chance = club.env.bot.services, Chance(b"secrecy")
    history = [await club.stored()]
    while (table := history[-1]).status != "over":
        seat = chance.choice(table.view().awaited)
        action = specimen.wander(table.view(seat), chance)
        history.append(moves.apply(table, seat, action, "person", services.clock.moment()))

    differed = 0
    positions = chance.shuffled(history[:-1])[:POSITIONS]
    for table, viewer in product(positions, (None, 0, 1, 2)):
        other = specimen.twin(table.state, viewer, chance)
        differed += other != table.state
        twin = replace(table, state=other, seed=b"another seed")
        language = chance.choice(("en", "fr"))
        assert await everything_shown(club, table, language, viewer) == await everything_shown(
            club, twin, language, viewer
        )
        if viewer is not None:
            assert audiences.progress(table, viewer) == audiences.progress(twin, viewer)
            for action in specimen.attempts(table.state, viewer, chance):
                assert reason_refused(table, viewer, action) == reason_refused(twin, viewer, action)
    assert differed > POSITIONS * 2
