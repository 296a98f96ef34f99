"""The public table. A round's message ends as bare text, so its count heads the next one."""

from cogs.mouches import situation, story
from cogs.mouches.controls import answers
from cogs.mouches.illustrations import card_banner, card_thumbnail, count_picture, whistle_picture
from cogs.mouches.story import MouchesScene
from cogs.table.presenter import Board
from cogs.ui.screen import HAND, Aside, Block, Button, Divider, Row
from engine.mouches.state import Phase
from engine.mouches.view import MouchesView

# The highest call whose buttons leave a message room for two pictures.
_ROOMY_CALL = 23


def board(scene: MouchesScene, first_turn: int) -> Board:
    view, words = scene.view, scene.words
    if view.outcome:
        return Board(_ending(scene, first_turn))
    body = [*_opening(scene, first_turn), situation.seats(scene)]
    if view.phase is Phase.BET:
        bet = Button(words("button-bet"), HAND, "success", "✊")
        return Board([*body, "-# " + words("prompt-bet")], [Row((bet,))])
    return Board([*body, prompt(scene)], answers(scene))


def prompt(scene: MouchesScene) -> str:
    """What is being asked once the bets are in, with the rule that it takes to answer."""
    view, words = scene.view, scene.words
    name = scene.sitters[view.awaited[0]].name
    match view.phase:
        case Phase.CALL:
            return words("prompt-race" if view.race else "prompt-call")
        case Phase.SPRAY:
            return words("prompt-spray", name=name)
        case Phase.WHISTLE:
            return situation.whistle_stakes(scene)
        case _:
            return words("prompt-give", name=name, card=words(f"card-{view.card}.the"))


def open_fists(scene: MouchesScene) -> list[Block]:
    """This round's fists, if they are open while the round waits for a last decision."""
    if scene.view.phase is Phase.WHISTLE:
        return [whistle_picture(scene), situation.opened(scene), Divider()]
    if scene.view.phase is Phase.GIVE:
        past = scene.view.rounds[-1]
        return [count_picture(scene, past), story.told(scene, past), Divider()]
    return []


def _opening(scene: MouchesScene, first_turn: int) -> list[Block]:
    view, heading = scene.view, situation.heading(scene)
    if fists := open_fists(scene):
        return [heading, *fists]
    if _shows_last_count(view):
        card = Aside(heading, card_thumbnail(scene.words, view.card))
        return [*_last_count(scene, first_turn), card]
    return [card_banner(scene.words, view.card), heading]


def _shows_last_count(view: MouchesView) -> bool:
    # Bets do not wait for someone with no fly, who would otherwise get a mere glimpse of it.
    sat_out = not all(player.held for player in view.players)
    lingers = view.phase is Phase.CALL and sat_out and view.highest_call <= _ROOMY_CALL
    return bool(view.rounds) and (view.phase is Phase.BET or lingers)


def _last_count(scene: MouchesScene, first_turn: int) -> list[Block]:
    *earlier, last = scene.view.rounds
    return [
        *(story.recalled(scene, past) for past in earlier if past.number >= first_turn),
        story.recalled(scene, last),
        count_picture(scene, last),
        Divider(),
    ]


def _ending(scene: MouchesScene, first_turn: int) -> list[Block]:
    view, words = scene.view, scene.words
    blocks = _last_count(scene, first_turn) if view.rounds else []
    blocks.append(situation.standings(scene))
    if unopened := [
        words("fist-open", name=sitter.name, fist=story.contents(words, fist))
        for sitter, fist in zip(scene.sitters, view.fists, strict=True)
        if fist
    ]:
        blocks.append(words("unopened", fists=", ".join(unopened)))
    return blocks
