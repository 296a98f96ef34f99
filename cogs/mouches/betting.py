"""The part of a hand in which a bet is placed: what it costs, and its buttons."""

from cogs.mouches import choices
from cogs.mouches.vocabulary import MouchesScene
from cogs.ui.screen import Block, Button, rows
from engine.mouches.state import Phase


def own_bet(scene: MouchesScene) -> list[Block]:
    view, words = scene.view, scene.words
    if not view.fist:
        return []
    key = "your-bet-with-mireille" if view.fist.mireille else "your-bet"
    lines: list[Block] = [f"**{words(key, flies=view.fist.flies, size=view.fist.size)}**"]
    if not view.is_asked_to_bet and view.phase in (Phase.BET, Phase.CALL):
        lines.append("-# " + words(f"hand-empty-{view.rules}"))
    return lines


def question(scene: MouchesScene, mireille: bool) -> list[Block]:
    view, words = scene.view, scene.words
    player, fist = view.players[view.me], view.fist
    if not player.held:
        return own_bet(scene) or [words("hand-empty-original"), words("hand-pretend")]
    # Where flies come back, a stock is not what must last until the end.
    swarm = ".swarm" if view.house.refill else ""
    if fist:
        left = words(
            f"hand-left{swarm}",
            flies=player.flies - fist.flies,
            rounds=len(view.to_come),
            refill=view.house.refill,
        )
        lines = [*own_bet(scene), left]
    else:
        lines = [
            words("hand-bet"),
            words(f"hand-stock{swarm}", flies=player.flies, rounds=len(view.to_come) + 1),
        ]
        if not mireille:
            lines.append("-# " + words(f"hand-spent-{view.rules}", refill=view.house.refill))
    if mireille:
        step = words("hand-mireille" if fist else "hand-mireille.next")
        lines.append(f"-# {step} {words('hand-mireille.risk', whistles=player.whistles)}")
    return lines


def buttons(scene: MouchesScene, mireille: bool, *spare: Button) -> list[Block]:
    """The `spare` ones are left out where Mireille's switch needs their place."""
    view = scene.view
    player, fist = view.players[view.me], view.fist
    if not view.is_asked_to_bet:
        return []
    bets = [
        Button(
            str(flies),
            choices.bet(flies, mireille),
            "success" if fist and fist.flies == flies else "secondary",
        )
        for flies in range(player.flies + 1)
    ]
    return [*rows([*bets, _switch(scene, mireille)] if player.mireille else [*bets, *spare])]


def _switch(scene: MouchesScene, mireille: bool) -> Button:
    fist = scene.view.fist
    # Not a bet yet: were it the last one, it would close the bets before a number is chosen.
    control = choices.bet(fist.flies, not mireille) if fist else choices.switch(not mireille)
    label = scene.words("button-mireille-out" if mireille else "button-mireille-in")
    return Button(label, control, "success" if mireille else "secondary", "🎀")
