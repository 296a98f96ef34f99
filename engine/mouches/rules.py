"""A game from the shuffle to the last count: bet, call, spray, whistle, count, give."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.chance import Chance
from engine.game import Options, Outcome
from engine.mouches.actions import Action, Bet, Call, Claim, Give, Pass, Spray, Talk, Taunt, Whistle
from engine.mouches.cards import SHORT_ROUNDS, STARTING_FLIES, Card, short_deck
from engine.mouches.count import counted
from engine.mouches.refusals import check
from engine.mouches.rounds import Called, Fist, Player, Remark
from engine.mouches.state import Phase, State, rules_name
from engine.tuples import with_item


def start(options: Options, characters: Sequence[str], chance: Chance) -> State:
    seats, rules, shuffle = len(characters), rules_name(options), chance.fork("deck")
    short = options.get("rounds") == str(SHORT_ROUNDS)
    return State(
        race=options.get("calls") == "race",
        rules=rules,
        deck=tuple(short_deck(shuffle) if short else shuffle.shuffled(Card)),
        opener=chance.fork("opener").below(seats),
        players=(Player(STARTING_FLIES),) * seats,
        bets_made=(0,) * seats,
        fists=(None,) * seats,
    )


def apply(state: State, seat: int, action: Action, chance: Chance) -> State:
    check(state, seat, action)
    match action:
        case Bet(flies, mireille, talk):
            return _bet(_say(state, seat, talk) if talk else state, seat, Fist(flies, mireille))
        case Claim() | Taunt():
            return _say(state, seat, action)
        case Call(total):
            return _call(state, Called(seat, total))
        case Spray(targets):
            return _open_fists(replace(state, sprayed=tuple(sorted(targets))))
        case Pass() if state.phase is Phase.CALL:
            return replace(state, spray_declined=True)
        case Pass() if state.phase is Phase.SPRAY:
            return _open_fists(state)
        case Whistle() | Pass():
            return _count(state, whistled=isinstance(action, Whistle))
        case Give(target):
            return _give(state, target)


def abandon(state: State) -> State:
    if state.outcome:
        return state
    return replace(state, phase=Phase.OVER, outcome=Outcome((), _places(state.players)))


def _say(state: State, seat: int, talk: Talk) -> State:
    return replace(state, remarks=(*state.remarks, Remark(seat, talk)))


def _bet(state: State, seat: int, fist: Fist) -> State:
    if fist == state.fists[seat]:
        # A double click is not news.
        return state
    return _await_bets(
        replace(
            state,
            fists=with_item(state.fists, seat, fist),
            bets_made=with_item(state.bets_made, seat, state.bets_made[seat] + 1),
        )
    )


def _await_bets(state: State) -> State:
    return replace(state, phase=Phase.BET if None in state.fists else Phase.CALL)


def _call(state: State, call: Called) -> State:
    state = replace(state, calls=(*state.calls, call))
    if len(state.calls) < len(state.players):
        return state
    if any(player.charges for player in state.players) and not state.spray_declined:
        return replace(state, phase=Phase.SPRAY)
    return _open_fists(state)


def _open_fists(state: State) -> State:
    for seat, fist in enumerate(state.fists):
        if fist and fist.mireille and state.players[seat].whistles and seat not in state.sprayed:
            return replace(state, phase=Phase.WHISTLE)
    return _count(state, whistled=False)


def _count(state: State, whistled: bool) -> State:
    state = counted(state, whistled)
    if not state.card.dangerous:
        return _next_round(state)
    if len(state.players) == 2:
        return _give(state, state.rounds[-1].ranking[1])
    return replace(state, phase=Phase.GIVE)


def _give(state: State, target: int) -> State:
    victim = state.players[target]
    victim = replace(victim, points=victim.points + state.card.points)
    rounds = (*state.rounds[:-1], replace(state.rounds[-1], victim=target))
    return _next_round(
        replace(state, players=with_item(state.players, target, victim), rounds=rounds)
    )


def _next_round(state: State) -> State:
    if state.turn == len(state.deck):
        places = _places(state.players)
        winners = tuple(seat for seat in state.seats if places[seat] == 1)
        return replace(state, phase=Phase.OVER, outcome=Outcome(winners, places))
    fists = tuple(None if state.is_asked_to_bet(seat) else Fist(0) for seat in state.seats)
    return _await_bets(replace(state, turn=state.turn + 1, fists=fists))


def _places(players: Sequence[Player]) -> tuple[int, ...]:
    return tuple(1 + sum(rival.standing > one.standing for rival in players) for one in players)
