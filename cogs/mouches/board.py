"""The public table."""

from cogs.mouches import buttons, situation, talk
from cogs.mouches.holdings import round_picture
from cogs.mouches.reveals import record
from cogs.mouches.scene import MouchesScene
from cogs.table.presenter import Board
from cogs.ui.screen import HAND, Block, Button, Row
from engine.mouches.state import OPEN_FISTS, Phase


def board(scene: MouchesScene, first_turn: int) -> Board:
    """Each round has a message of its own, so `first_turn` is always the one in play."""
    view = scene.view
    if scene.interlude:
        return Board(record(scene, view.rounds[-1].number), _controls(scene))
    if view.outcome:
        return Board(situation.ending(scene, view.outcome))
    # The picture names the card too, so the heading can make way for talk.
    size = "-# " if talk.is_noisy(scene) else ""
    return Board([size + situation.heading(scene), *_body(scene)], _controls(scene))


def _body(scene: MouchesScene) -> list[Block]:
    phase = scene.view.phase
    if phase in OPEN_FISTS:
        return [*situation.open_fists(scene), situation.prompt(scene)]
    blocks = [round_picture(scene), *talk.remarks(scene)]
    if phase is Phase.BET:
        return [*situation.stakes(scene), *blocks, scene.words("prompt-bet")]
    return [*blocks, situation.calls(scene), situation.prompt(scene)]


def _controls(scene: MouchesScene) -> list[Block]:
    view = scene.view
    # Calls stay in place between callers. Any other question of a computer's needs no buttons.
    nobody_to_press = all(scene.sitters[seat].computer for seat in view.awaited)
    if view.outcome or (nobody_to_press and view.phase not in (Phase.BET, Phase.CALL)):
        return []
    if view.phase is not Phase.BET:
        return buttons.on_table(scene)
    label = scene.words("button-bet")
    return [Row((Button(label, HAND, "secondary" if scene.interlude else "primary", "✊"),))]
