"""The one message of a game in a DM. The hand is enough, but for a reveal, which has it whole."""

from cogs.mouches.hand import hand
from cogs.mouches.reveals import record
from cogs.mouches.scene import MouchesScene
from cogs.ui.screen import Block


def solo(scene: MouchesScene) -> list[Block]:
    return record(scene, scene.view.rounds[-1].number) if scene.interlude else hand(scene)
