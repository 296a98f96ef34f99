"""A player's private screen: enough to play the whole game from."""

from cogs.mouches import cards, controls, situation, story
from cogs.mouches.board import open_fists, prompt
from cogs.mouches.story import MouchesScene
from cogs.table.presenter import Picks
from cogs.ui.screen import Block, Button, Control, Kind, Row, rows
from engine.mouches.state import Phase

_WITH_MIREILLE, _WITHOUT_MIREILLE = "with-mireille", "without-mireille"


def hand(scene: MouchesScene) -> list[Block]:
    fist = scene.view.fist
    return _hand(scene, mireille=fist is not None and fist.mireille)


def page(scene: MouchesScene, choice: str, picks: Picks) -> list[Block]:
    """The hand with Mireille's switch thrown, before any bet is placed."""
    mireille = {_WITH_MIREILLE: True, _WITHOUT_MIREILLE: False}[choice]
    if scene.view.fist or not scene.view.players[scene.view.me].mireille:
        return hand(scene)
    return _hand(scene, mireille)


def _hand(scene: MouchesScene, mireille: bool) -> list[Block]:
    view = scene.view
    if view.outcome:
        return [*_last_count(scene), situation.standings(scene)]
    # Someone with no fly was not asked to bet, so has yet to be sent the last count.
    sat_out = view.phase is Phase.CALL and not view.players[view.me].held
    blocks = _last_count(scene) if view.phase is Phase.BET or sat_out else []
    blocks += [situation.heading(scene), *open_fists(scene), situation.seats(scene)]
    blocks += _own_bet(scene)
    if view.phase is Phase.BET:
        return blocks + _betting(scene, mireille)
    if view.me in view.awaited:
        return [*blocks, prompt(scene), *controls.answers(scene)]
    return blocks


def _last_count(scene: MouchesScene) -> list[Block]:
    return [story.record(scene, past.number) for past in scene.view.rounds[-1:]]


def _own_bet(scene: MouchesScene) -> list[Block]:
    view, words = scene.view, scene.words
    lines: list[Block] = []
    if view.phase is Phase.BET and view.to_come:
        worths = ", ".join(cards.worth(words, card) for card in view.to_come)
        lines.append("-# " + words("to-come", cards=worths))
    if view.fist:
        key = "your-bet-with-mireille" if view.fist.mireille else "your-bet"
        lines.append("### ✊ " + words(key, flies=view.fist.flies, size=view.fist.size))
    return lines


def _betting(scene: MouchesScene, mireille: bool) -> list[Block]:
    view, words = scene.view, scene.words
    player, fist = view.players[view.me], view.fist
    if not player.held:
        return [words("hand-empty")]
    blocks: list[Block] = [words("hand-change" if fist else "hand-bet")]
    if player.mireille:
        blocks.append(words("hand-mireille-in" if mireille else "hand-mireille-out"))
        blocks.append("-# " + words("hand-mireille-risk", whistles=player.whistles))
        blocks.append(Row((_switch(scene, mireille),)))
    return blocks + rows(
        Button(
            str(flies),
            controls.bet(flies, mireille),
            "success" if fist and fist.flies == flies else "secondary",
            "🎀" if mireille else None,
        )
        for flies in range(player.flies + 1)
    )


def _switch(scene: MouchesScene, mireille: bool) -> Button:
    fist = scene.view.fist
    if fist:
        control = controls.bet(fist.flies, not mireille)
    else:
        # Not a bet yet: were it the last one, it would close the bets before a number is chosen.
        control = Control(Kind.PAGE, _WITHOUT_MIREILLE if mireille else _WITH_MIREILLE)
    label = scene.words("button-mireille-out" if mireille else "button-mireille-in")
    return Button(label, control, "primary", "🎀")
