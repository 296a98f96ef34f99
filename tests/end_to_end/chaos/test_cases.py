"""Seeded days of the daily case, through the real bot, while things go wrong."""

from engine.chance import Chance
from engine.table.timing import DAY
from tests.end_to_end.chaos.mishaps import Mishaps
from tests.support.cluedo import case

DAYS = 2


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range((metafunc.config.getoption("chaos_games") + 4) // 5))


async def test_only_the_first_accusation_counts_and_a_result_is_shared_once(
    open_club, monkeypatch, errors, seed
):
    chance = Chance(b"case chaos").fork(seed)
    async with open_club(seed=seed) as club:
        guests = [club.guest(french=not chance.below(3)) for _ in range(3)]
        mishaps = CaseMishaps(club, guests, chance, monkeypatch, errors)
        expected = {guest: [] for guest in guests}
        for _ in range(DAYS):
            for guest in chance.shuffled(guests):
                expected[guest].append(await _solve(guest, mishaps))
            await club.wait(DAY)

        for guest in guests:
            kept = [(it.number, it.hints, it.solved) for it in await case.attempts(guest)]
            assert kept == expected[guest]
            shared = [message.text for message in club.messages() if guest.name in message.text]
            for text, (number, _, _) in zip(shared, kept, strict=True):
                assert str(number) in text


async def _solve(guest, mishaps):
    """Returns the case's number, the hints that they took, and whether they were right."""
    chance = mishaps.chance
    hints, right, in_dm = chance.below(3), bool(chance.below(3)), not chance.below(3)
    for _ in range(hints):
        await mishaps.press(guest, await case.open_case(guest, in_dm=in_dm), "hint")
    screen = await case.open_case(guest, in_dm=in_dm)
    number = case.number_of(screen)
    confirmation = await case.up_to_confirmation(guest, screen, right=right)
    second_thoughts = await case.up_to_confirmation(
        guest, await case.open_case(guest), right=not right
    )
    await mishaps.press(guest, confirmation, "commit")
    await case.press(guest, second_thoughts, "commit")
    # A share is recorded before it is posted, so a crash between the two would lose it.
    await mishaps.press(guest, await case.open_case(guest), "share", may_crash=False)
    return number, hints, right


class CaseMishaps(Mishaps):
    async def press(self, guest, screen, verb, *, may_crash=True):
        """Something goes wrong with the press, so they make it again."""
        [button] = [b["custom_id"] for b in screen.buttons if f":case-{verb}:" in b["custom_id"]]
        match self.chance.below(2 + may_crash):
            case 2:
                await self.crash_during(guest.press_id(button, screen), within=3)
            case 1:
                async with self.club.at_once():
                    await guest.press_id(button, screen)
                    await guest.press_id(button, screen)
            case 0:
                await guest.press_id(button, screen)
                await self.club.restart(down_for=5)
        await guest.press_id(button, screen)
