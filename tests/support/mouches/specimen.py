"""Comme des mouches, for the tests that are written once for every game."""

from msgspec.structs import replace

from engine.mouches.actions import Bet, Call, Claim, Give, Pass, Spray, Taunt, Whistle
from engine.mouches.cards import ROUNDS, SHORT_ROUNDS, STARTING_FLIES, WHISTLES
from engine.mouches.game import GAME
from engine.mouches.moves import bets, plays, table_talk
from engine.mouches.rounds import Fist
from engine.mouches.state import Phase
from tests.specimen import Specimen


def check(state):
    players, seats = state.players, len(state.players)
    assert sum(player.flies for player in players) + state.reserve == STARTING_FLIES * seats
    assert state.reserve >= 0
    assert len(set(state.deck)) == len(state.deck) in (ROUNDS, SHORT_ROUNDS)
    assert 1 <= state.turn <= len(state.deck)
    assert len({remark.seat for remark in state.remarks}) == len(state.remarks)
    assert [past.card for past in state.rounds] == list(state.deck[: len(state.rounds)])
    assert sum(player.mireille for player in players) <= 1
    assert sum(player.charges > 0 for player in players) <= 1
    assert len({call.seat for call in state.calls}) == len(state.calls)
    for seat, (player, fist) in enumerate(zip(players, state.fists, strict=True)):
        assert 0 <= player.flies <= player.held <= state.highest_claim(seat)
        assert 0 <= player.whistles <= WHISTLES * player.mireille
        assert 0 <= player.charges < seats
        assert player.points == sum(
            past.card.points
            for past in state.rounds
            if seat == (past.victim if past.card.dangerous else past.winner)
        )
        if fist:
            assert 0 <= fist.flies <= player.flies
            assert fist.mireille <= player.mireille


def attempts(state, seat, chance):
    def any_seat():
        return chance.below(len(state.players) + 2) - 1

    return [
        Bet(chance.below(state.players[seat].flies + 3) - 1, chance.below(3) == 0),
        Call(chance.choice((-1, 0, state.highest_call, state.highest_call + 1))),
        Spray(frozenset(any_seat() for _ in range(chance.below(4)))),
        Give(any_seat()),
        chance.choice((Whistle(), Pass(), Taunt("mine"))),
        Taunt(chance.choice(("bluff", "mine")), any_seat()),
        Claim(chance.choice((-1, 0, 6, state.highest_claim(seat) + 1))),
    ]


def wander(view, chance):
    offered = plays(view)
    if table_talk(view) and (not offered or not chance.below(6)):
        return chance.choice(table_talk(view))
    if view.may_decline_spray and not offered:
        return Pass()
    # Small bets leave flies for the late rounds, and so for the special cards.
    if view.phase is Phase.BET and chance.below(4):
        offered = [bet for bet in offered if bet.flies <= 1]
    # Low calls are often exact, and often tied.
    if view.phase is Phase.CALL and chance.below(4):
        offered = offered[: len(view.players) + 1]
    return chance.choice(offered)


def twin(state, viewer, chance):
    if state.house.hidden_stocks and not state.outcome:
        state = _with_other_stocks(state, viewer, chance)

    def other_fist(seat, fist):
        is_open = state.phase is Phase.OVER or (
            state.phase is Phase.WHISTLE and seat not in state.sprayed
        )
        if fist is None or seat == viewer or is_open:
            return fist
        possible = [Fist(bet.flies, bet.mireille) for bet in bets(state.players[seat])]
        return chance.choice([other for other in possible if other != fist] or possible)

    owners = [seat for seat, player in enumerate(state.players) if player.charges]
    hides_a_pass = state.phase is Phase.CALL and owners not in ([], [viewer])
    face_up, face_down = state.deck[: state.turn], state.deck[state.turn :]
    return replace(
        state,
        spray_declined=state.spray_declined != hides_a_pass,
        deck=(*face_up, *face_down[1:], *face_down[:1]),
        fists=tuple(other_fist(seat, fist) for seat, fist in enumerate(state.fists)),
        bets_made=tuple(made + (seat != viewer) for seat, made in enumerate(state.bets_made)),
    )


def _with_other_stocks(state, viewer, chance):
    """Now and in every past round, with a reserve that differs too."""

    def shifted(players):
        return tuple(
            one
            if seat == viewer
            else replace(one, flies=0 if one.flies > 1 else one.flies + 1 + chance.below(3))
            for seat, one in enumerate(players)
        )

    rounds = tuple(replace(past, players=shifted(past.players)) for past in state.rounds)
    return replace(state, players=shifted(state.players), rounds=rounds, reserve=state.reserve + 1)


SPECIMEN = Specimen(
    game=GAME, check=check, attempts=attempts, wander=wander, twin=twin, sizes_apart=3
)
