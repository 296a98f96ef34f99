"""The scene that every screen of the game is drawn from, and its names in each form."""

from cogs.drawing.names import drawable
from cogs.table.presenter import Scene
from engine.mouches.view import MouchesView

MouchesScene = Scene[MouchesView]


def names(scene: MouchesScene) -> list[str]:
    """For markdown."""
    return [sitter.name for sitter in scene.sitters]


def plain_names(scene: MouchesScene) -> list[str]:
    """For labels and alt text."""
    return [sitter.plain for sitter in scene.sitters]


def drawn_names(scene: MouchesScene) -> list[str]:
    return [
        drawable(sitter.plain, scene.words("drawn-seat", number=number))
        for number, sitter in enumerate(scene.sitters, 1)
    ]


def points(scene: MouchesScene, seat: int) -> str:
    score = scene.view.players[seat].points
    return scene.words("points", score=str(score).replace("-", "−"), size=abs(score))
