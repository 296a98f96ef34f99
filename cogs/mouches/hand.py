"""A player's private screen: enough to follow and play the whole game from."""

from cogs.mouches import betting, buttons, choices, story, table, talk
from cogs.mouches.holdings import round_picture
from cogs.mouches.reveals import record
from cogs.mouches.vocabulary import MouchesScene, names
from cogs.table.presenter import Picks
from cogs.ui.screen import BadControl, Block, Button, rows
from engine.mouches.moves import table_talk
from engine.mouches.state import OPEN_FISTS, Phase

# The highest bet or call whose buttons leave room for what is also behind Menu.
_ROOMY = 14
# So many fill a message. The calls of five players can leave the others only their place in Menu.
_MOST_BUTTONS = 27


def hand(scene: MouchesScene) -> list[Block]:
    fist = scene.view.fist
    return _hand(scene, mireille=fist is not None and fist.mireille)


def page(scene: MouchesScene, choice: str, picks: Picks) -> list[Block]:
    view = scene.view
    match choice.split(":"):
        case ["mireille", "in" | "out" as side]:
            # Her switch is a page only until a bet is placed.
            if view.fist or not view.players[view.me].mireille:
                return hand(scene)
            return _hand(scene, mireille=side == "in")
        case ["count"] if view.rounds:
            return _last_count(scene)
        case ["talk"] if table_talk(view):
            return [*betting.own_bet(scene), *talk.remarks(scene), *talk.menu(scene)]
        case ["talk"]:
            return hand(scene)
    raise BadControl


def menu(scene: MouchesScene) -> list[Button]:
    if scene.view.seat is None:
        return []
    return [*_talk_button(scene), *buttons.decline_spray(scene), *_reveal_button(scene)]


def _hand(scene: MouchesScene, mireille: bool) -> list[Block]:
    view = scene.view
    if scene.interlude:
        return [*_last_count(scene), *_during_reveal(scene, mireille)]
    if view.outcome:
        return [*_recalled(scene), *table.ending(scene, view.outcome)]
    heading, awaited = table.heading(scene), view.me in view.awaited
    if view.phase in OPEN_FISTS:
        shown = [heading, *table.open_fists(scene), *betting.own_bet(scene)]
        return [*shown, *(_question(scene) if awaited else [])]
    if view.phase is Phase.CALL and awaited:
        return _calling(scene)
    shown = [round_picture(scene), *talk.remarks(scene)]
    if view.phase is Phase.BET:
        shown = [*_recap(scene), heading, *table.stakes(scene), *shown]
        shown += betting.question(scene, mireille)
        if view.players[view.me].held <= _ROOMY:
            # Above the bets, which stay where they were when it appears.
            shown += talk.menu(scene)
        again = [] if view.fist or talk.is_noisy(scene) else _reveal_button(scene)
        return [*shown, *betting.buttons(scene, mireille, *again)]
    shown = [heading, *shown, table.calls(scene), *betting.own_bet(scene)]
    return [*shown, *(_question(scene) if awaited else _waiting(scene))]


def _calling(scene: MouchesScene) -> list[Block]:
    """The calls go above the picture and the bets below it, so a second tap on a bet misses."""
    view = scene.view
    roomy, calls = view.highest_call <= _ROOMY, view.highest_call + 1
    more = [*([] if roomy else _talk_button(scene)), *buttons.decline_spray(scene)]
    return [
        *(_recap(scene) if roomy else []),
        "-# " + table.heading(scene),
        *betting.own_bet(scene),
        *talk.claims(scene),
        # In turns, no call comes in while this one is awaited.
        table.calls(scene, with_pending=view.race),
        table.prompt(scene),
        *buttons.calls_in_hand(scene, *more[: _MOST_BUTTONS - calls]),
        round_picture(scene),
        *(talk.menu(scene) if roomy and view.is_asked_to_bet else []),
    ]


def _waiting(scene: MouchesScene) -> list[Block]:
    declined = ["-# " + scene.words("hand-no-spray")] if scene.view.spray_declined else []
    return [*declined, *talk.menu(scene), *rows(buttons.decline_spray(scene))]


def _reveal_button(scene: MouchesScene) -> list[Button]:
    label = scene.words("button-last-count")
    return [Button(label, choices.LAST_COUNT)] if scene.view.rounds else []


def _talk_button(scene: MouchesScene) -> list[Button]:
    return [Button(scene.words("menu-talk"), choices.TALK)] if table_talk(scene.view) else []


def _during_reveal(scene: MouchesScene, mireille: bool) -> list[Block]:
    """The next card is still face down, but whoever is in a hurry may play."""
    view = scene.view
    if view.phase is Phase.BET:
        return [
            *betting.own_bet(scene),
            scene.words("hand-next"),
            *betting.buttons(scene, mireille),
        ]
    return buttons.in_hand(scene) if view.me in view.awaited else []


def _question(scene: MouchesScene) -> list[Block]:
    return [table.prompt(scene), *buttons.in_hand(scene)]


def _last_count(scene: MouchesScene) -> list[Block]:
    return [block for past in scene.view.rounds[-1:] for block in record(scene, past.number)]


def _recap(scene: MouchesScene) -> list[Block]:
    """For whoever missed the reveal, until they have moved in this round."""
    view = scene.view
    return [] if view.fist and view.is_asked_to_bet else _recalled(scene)


def _recalled(scene: MouchesScene) -> list[Block]:
    last = scene.view.rounds[-1:]
    return ["-# " + story.recalled(scene.words, names(scene), past) for past in last]


def solo(scene: MouchesScene) -> list[Block]:
    """The one message of a game in a DM: the hand, but for a reveal, which has it whole."""
    return record(scene, scene.view.rounds[-1].number) if scene.interlude else hand(scene)
