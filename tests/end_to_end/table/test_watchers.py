import pytest
from msgspec.structs import replace

from cogs.ui.words import words_in
from engine.chance import Chance
from engine.cluedo.standard import KINDS
from tests.specimens import CLUEDO, MOUCHES
from tests.support.cluedo import player as cluedo
from tests.support.games import GAMES, exported, finish, near_its_end
from tests.support.traces import traces
from tests.support.watcher import seal

KIND_NAMES = ("suspect", "weapon", "room")


def guess_at(envelope, right):
    """With the first so many cards right."""
    wrong = [next(card for card in kind if card not in envelope) for kind in KINDS]
    return dict(zip(KIND_NAMES, [*envelope[:right], *wrong[right:]], strict=True))


async def test_a_watcher_gets_the_notebook_and_the_history_but_no_card_that_was_shown(club):
    guests, watcher = club.guests(3), club.guest()
    await cluedo.begun(club, guests=guests, mode="quick", notes="deduce")
    while not any(said.shown for _, said in (await cluedo.view_of(guests[0])).suggestions()):
        await cluedo.step(await cluedo.awaited(guests), "slash")
    hand = await watcher.hand()
    assert hand.ephemeral
    assert "You are watching" in hand.text
    assert "Your cards:" not in hand.text
    assert len(hand.pictures) == 1
    await watcher.press("Details", hand)
    assert "Suspects" in hand.text
    await watcher.press("Notebook", hand)
    await watcher.press("History", hand)
    assert "Ana has one." in hand.text
    await watcher.press("My hand", hand)
    assert "Guess…" in hand.labels
    table = await club.stored()
    for choice in ("accusation", "suspects", "column:0"):
        refused = await watcher.press_id(club.custom_id(table, "p", choice), hand)
        assert words_in("en")("refused-not-seated") in refused.text


@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize(
    ("specimen", "options"),
    [(CLUEDO, {"mode": "quick", "notes": "deduce"}), (MOUCHES, {"rules": "original"})],
    ids=GAMES,
)
async def test_a_watchers_hand_is_the_same_whatever_the_secrets(club, specimen, options, text_mode):
    guests, watcher, chance = club.guests(3), club.guest(french=True), Chance(b"watch")
    await club.begin(specimen.game.id, guests, **options)
    if text_mode:
        await watcher.press("Mode texte", (await watcher.press("Menu")).screen)

    def wandered(table, _):
        state = table.state
        for _ in range(14):
            seat = specimen.game.view(state, None).awaited[0]
            action = specimen.wander(specimen.game.view(state, seat), chance)
            state = specimen.game.apply(state, seat, action, table.chance)
        return replace(table, state=state)

    seen = []
    for change in (wandered, lambda t, _: replace(t, state=specimen.twin(t.state, None, chance))):
        await club.rig(change)
        hand = await watcher.hand()
        seen.append((hand.text, hand.labels, hand.pictures))
    assert seen[0] == seen[1]
    assert "Pronostic…" in hand.labels
    assert bool(hand.pictures) != text_mode


async def test_guesses_are_sealed_then_scored_and_the_earlier_of_two_equals_is_better(club):
    players, (late, early, poor, worst) = club.guests(2), club.guests(4)
    await cluedo.begun(club, guests=players, mode="quick")
    envelope = (await club.stored()).state.envelope
    club.restarting = True
    sealed = (await seal(early, club.table, **guess_at(envelope, 3))).screen
    club.restarting = False
    assert "secret guess, made in turn 1" in sealed.text
    assert "Guess…" not in sealed.labels
    assert "✅" not in sealed.text
    await seal(poor, club.table, **guess_at(envelope, 1))
    await seal(worst, club.table, **guess_at(envelope, 0))
    while (await club.stored()).view().turn < 2:
        await cluedo.step(await cluedo.awaited(players), "slash")
    await seal(late, club.table, **guess_at(envelope, 3))
    assert early.name not in club.table.text

    await finish(club, "cluedo", players)
    assert club.table.line("Watchers’ scores").endswith(
        f"{early.name} 3/3, {late.name} 3/3, {poor.name} 1/3 and 1 more"
    )
    hand = await poor.hand()
    assert (hand.text.count("✅"), hand.text.count("❌")) == (1, 2)
    assert "**1 out of 3**, and came no. 3 of 4" in hand.text


async def test_there_is_one_guess_for_a_watcher_and_none_for_a_player_or_after_the_end(club):
    players, (watcher, slow) = club.guests(2), club.guests(2)
    await cluedo.begun(club, guests=players, mode="quick")
    table = await club.stored()
    right, wrong = (
        {name: [card] for name, card in guess_at(table.state.envelope, n).items()} for n in (3, 0)
    )
    hand = await watcher.hand()
    first, second = [await watcher.press("Guess…", hand) for _ in range(2)]
    too_late = await slow.press("Guess…", await slow.hand())
    await watcher.submit(first, **wrong)
    assert "already made your guess" in (await watcher.submit(second, **right)).text
    for verb in ("guess", "seal"):
        answer = await players[0].press_id(club.custom_id(table, "t", verb))
        assert "Only watchers can guess" in answer.text
    assert "secret guess" not in (await slow.press_id(club.custom_id(table, "t", "seal"))).text
    await finish(club, "cluedo", players)
    assert "over" in (await slow.submit(too_late, **right)).text
    [guess] = (await club.stored()).guesses
    assert (guess.person_id, guess.answers["room"]) == (watcher.id, wrong["room"][0])


@pytest.mark.parametrize("stopped", [False, True])
async def test_a_watcher_of_mouches_reads_past_rounds_and_guesses_the_standings(club, stopped):
    players, watcher = [club.guest(moderator=True), *club.guests(2)], club.guest()
    await near_its_end(club, "mouches", players)
    hand = await watcher.hand()
    assert hand.text.count("; error: ") == 3
    await watcher.press("History", hand)
    assert "Round 11" in hand.text
    await watcher.press("Earlier", hand)
    assert "Round 10" in hand.text
    await seal(watcher, club.table, winner=0, last=0, lead=5)
    if stopped:
        await players[0].press("Stop the game", (await players[0].slash("mouches stop")).screen)
        assert "no guess is scored" in (await watcher.hand()).text
        assert "Watchers’ scores" not in club.table.text
        return
    outcome = await finish(club, "mouches", players)
    *_, second, first = sorted(player.points for player in (await club.stored()).state.players)
    score = (0 in outcome.winners) + (outcome.places[0] == 3) + (first - second >= 5)
    assert f"{watcher.name} {score}/3" in club.table.text


async def test_a_guess_is_exported_and_erased(club, database_path):
    players, watcher = club.guests(2), club.guest("Zéphyrine")
    await cluedo.begun(club, guests=players, mode="quick")
    table = await club.stored()
    answers = guess_at(table.state.envelope, 2)
    await seal(watcher, club.table, **answers)
    assert (await exported(watcher))["guesses"] == [
        {"table": table.id, "name": "Zéphyrine", "turn": 1, "answers": answers}
    ]
    assert (await exported(players[0]))["guesses"] == []
    await watcher.press("Forget me", (await watcher.slash("games forget")).screen)
    await finish(club, "cluedo", players)
    assert "Watchers’ scores" not in club.table.text
    assert not traces(database_path, "Zéphyrine", watcher.id)


async def test_a_game_with_nothing_for_watchers_says_that_they_have_no_seat(club):
    await club.begin("morra", club.guests(2))
    assert (await club.guest().hand()).text.startswith(words_in("en")("refused-not-seated"))


async def test_neither_who_took_a_seat_over_nor_who_left_it_has_a_guess(club):
    (ana, ben, leaver), newcomer = club.guests(3), club.guest()
    await cluedo.begun(club, guests=[ana, ben, leaver], mode="quick")
    await seal(newcomer, club.table, **guess_at((await club.stored()).state.envelope, 3))
    await leaver.slash("cluedo leave")
    assert "a seat to take over" in (await newcomer.slash("games tables")).text
    await newcomer.slash("cluedo join")
    hand = await leaver.hand()
    assert "You are watching" in hand.text
    assert "Guess…" not in hand.labels
    await finish(club, "cluedo", [ana, ben, newcomer])
    assert "Watchers’ scores" not in club.table.text
