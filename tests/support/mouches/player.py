"""Plays Comme des mouches through Discord's interface, as a person would.

`way` is "table" (the channel's buttons), "dm" (those of the latest DM) or "slash".
"""

from msgspec.structs import replace

from cogs.mouches import choices
from cogs.mouches.presenter import PRESENTER
from cogs.ui import custom_id
from cogs.ui.words import LANGUAGES
from engine.chance import Chance
from engine.mouches.actions import Bet, Call, Claim, Give, Pass, Spray, Taunt, Whistle
from engine.table import flow
from tests.support.mouches.specimen import wander
from tests.support.shown import NoSuchButton


async def seated(club, state, *, guests=None, where=None, **options):
    """Begins a game, then puts it in this state. Returns its guests, by seat."""
    guests = guests or club.guests(len(state.players))
    await club.begin("mouches", guests, where=where, **options)
    await club.rig(
        lambda dealt, moment: flow.settle(replace(dealt, state=state, waits=()), moment, None),
        where,
    )
    return guests


async def step(guest, way="table", *, where=None):
    """Makes one move other than talk, at random, for an awaited guest. Returns the last answer."""
    table = await guest.club.stored(where)
    view = table.view(table.seat_of(guest.id))
    chance = Chance(table.seed).fork("guest", view.question, view.seat)
    while isinstance(action := wander(view, chance), Claim | Taunt):
        pass
    return await make(guest, action, way, where=where)


async def play_out(guests, way="table", *, where=None):
    """Plays a game of people alone to its end. `way` may be a list, with one for each guest."""
    ways = [way] * len(guests) if isinstance(way, str) else way
    while awaited := (await guests[0].club.stored(where)).view().awaited:
        seat = awaited[-1]
        moves = (await guests[0].club.stored(where)).moves
        answer = await step(guests[seat], ways[seat], where=where)
        assert (await guests[0].club.stored(where)).moves == moves + 1, answer.text


async def make(guest, action, way="table", *, where=None):
    if way == "slash":
        command = f"mouches {type(action).__name__.lower()}"
        return await guest.slash(command, where=where, **_options(action))
    screen = guest.screen_for(way, where)
    if way == "table" and not isinstance(action, Bet | Claim | Taunt):
        screen = await guest.live_hand(screen)
    if way == "dm" and screen.ordinary and not isinstance(action, Bet | Pass | Give | Whistle):
        # A DM has no lists, and no room for every call.
        screen = await guest.hand(screen)
    match action:
        case Bet():
            if way == "table":
                screen = (await _press(guest, screen, _labels("button-bet"))).screen
            return await _bet(guest, screen, action)
        case Call(total):
            return await _press(guest, screen, [str(total)])
        case Claim() | Taunt():
            hand = screen if way == "dm" else await guest.hand(screen)
            return await guest.pick(choices.say(action).choice, on=hand)
        case Spray(targets) if len(targets) > 1:
            # A screen that is out of date may have the menu of table talk.
            if not screen.menus or screen.menus[-1]["max_values"] < len(targets):
                raise NoSuchButton(f"a menu on {screen}")
            picked = (str(seat + 1) for seat in targets)
            return await guest.pick(*picked, on=screen, menu=len(screen.menus) - 1)
        case Spray(targets):
            return await _aim(guest, screen, choices.SPRAY, *targets)
        case Give(target):
            return await _aim(guest, screen, choices.GIVE, target)
        case Whistle():
            return await _press(guest, screen, _labels("button-whistle"))
        case Pass():
            return await _press(guest, screen, _labels("button-pass"))


def _options(action):
    match action:
        case Bet(flies, mireille):
            return {"flies": flies} | ({"mireille": True} if mireille else {})
        case Call(total):
            return {"total": total}
        case Claim(flies):
            return {"flies": flies}
        case Taunt(jibe, target):
            return {"taunt": jibe} | ({} if target is None else {"player": str(target + 1)})
        case Spray(targets):
            names = ("player", "player2", "player3", "player4")
            return {name: str(seat + 1) for name, seat in zip(names, targets, strict=False)}
        case Give(target):
            return {"player": str(target + 1)}
    return {}


async def _bet(guest, hand, bet):
    switch = _labels("button-mireille-in" if bet.mireille else "button-mireille-out")
    if set(switch) & set(hand.labels):
        hand = (await _press(guest, hand, switch)).screen
    return await _press(guest, hand, [str(bet.flies)])


def _labels(key):
    return [PRESENTER.words(language)(key) for language in LANGUAGES]


async def _press(guest, screen, labels):
    for label in set(labels) & set(screen.labels):
        return await guest.press(label, screen)
    raise NoSuchButton(f"{labels} on {screen}")


async def _aim(guest, screen, control, seat):
    """The labels of these buttons hold a name."""
    aimed = choices.aimed(control, seat)
    labels = [b["label"] for b in screen.buttons if custom_id.read(b["custom_id"])[1] == aimed]
    return await _press(guest, screen, labels)
