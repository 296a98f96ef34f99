"""A seated person's moves, hand, pages and forms. What they mean is up to the game's presenter."""

import asyncio

from cogs.table.delivery.tokens import OpenHand
from cogs.table.desk.serving import FORM_TIME, untrusted
from cogs.table.desk.visit import Visit
from cogs.table.screens import private
from cogs.ui import threads
from engine.game import Refusal
from engine.table import audiences, moves
from engine.table.model import Table


async def move(visit: Visit, *, secret: bool = False) -> None:
    person_id = visit.person.id
    with visit.house.tokens.answering(visit.address.table_id, person_id):
        try:
            table = await _play(visit)
        except Refusal as refusal:
            await _refresh_if_outdated(visit, refusal)
            raise
        if secret or not visit.from_table:
            await _show_hand(visit, table)


async def hand(visit: Visit) -> None:
    with visit.house.tokens.answering(visit.address.table_id, visit.person.id):
        async with visit.editing() as edit:
            moves.view_for(edit.table, visit.person.id, None)
        await _show_hand(visit, edit.table)


async def page(visit: Visit) -> None:
    # The page is about to take the hand's place, which must not be drawn over it.
    visit.house.tokens.hands.drop((visit.address.table_id, visit.person.id))
    async with visit.editing() as edit:
        moves.view_for(edit.table, visit.person.id, visit.address.question)
    stage = visit.stage(edit.table)
    if stage.presenter.page is None:
        raise Refusal("bad-control")
    with untrusted():
        blocks = await threads.scribe(stage.presenter.page, stage.scene, visit.choice, visit.picks)
    await visit.show(private.page(stage, blocks), stage.address)


async def form(visit: Visit) -> None:
    async with asyncio.timeout(FORM_TIME):
        table = await visit.read()
        moves.view_for(table, visit.person.id, visit.address.question)
        stage = visit.stage(table)
        if stage.presenter.form is None:
            raise Refusal("bad-control")
        with untrusted():
            asked = await threads.scribe(stage.presenter.form, stage.scene, visit.choice)
    await visit.ask(asked, stage.address)
    if table.seats[table.seat_of(visit.person.id)].away or table.status == "paused":
        # Opening a form is a press too, and only now may it wait its turn.
        async with visit.editing():
            pass


async def resume(visit: Visit) -> None:
    async with visit.editing() as edit:
        edit.table.seat_of(visit.person.id)
        if edit.table.status == "paused":
            raise Refusal("contenders-away")


async def _play(visit: Visit) -> Table:
    person_id = visit.person.id
    async with visit.editing() as edit:
        view = moves.view_for(edit.table, person_id, visit.address.question)
        seat = edit.table.seat_of(person_id)
        with untrusted():
            presenter = visit.house.presenters[edit.table.game.id]
            action = presenter.action(view, visit.choice, visit.picks)
        asked = edit.table.wait_of(seat)
        edit.table = moves.play(edit.table, seat, action, edit.moment)
        if edit.table.wait_of(seat) != asked:
            visit.house.presses.pardon(person_id)
    return edit.table


async def _refresh_if_outdated(visit: Visit, refusal: Refusal) -> None:
    """An old hand becomes the current one, so that the next press works."""
    old_hand = not visit.from_table and not visit.by_command
    if old_hand and refusal.reason in ("outdated", "timed-out", "game-over"):
        await _show_hand(visit, await visit.read())


async def _show_hand(visit: Visit, table: Table) -> None:
    stage = visit.stage(table)
    editor = await visit.show(await threads.scribe(private.hand, stage), stage.address)
    letter = audiences.letter(table, table.seat_of(visit.person.id))
    turn, progress = stage.scene.view.turn, (table.moves, table.status)
    shown = OpenHand(editor, letter, turn, progress, visit.language, visit.in_dm, visit.pictures)
    visit.house.tokens.hands.put((table.id, visit.person.id), shown)
