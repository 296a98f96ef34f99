from tests.support import evening
from tests.support.games import execute, exported, files
from tests.support.traces import content_of, traces_in


async def forget(guest):
    question = (await guest.slash("games forget")).screen
    await guest.press(question.labels[0], question)


async def test_the_export_has_one_s_own_nights_and_nobody_else(club):
    ana, ben = guests = club.guests(2)
    await evening.begin(club, guests)
    await evening.finish_morra(club, *await evening.threads(club), guests)
    [night] = (await exported(ana))["nights"]
    assert (night["name"], night["place"], night["signed_up"]) == ("Ana", 1, True)
    assert [game["points"] for game in night["games"]] == [100, None]
    assert str(ben.id) not in str(night)


async def test_someone_erased_leaves_no_trace_and_the_night_goes_on(club, database_path):
    zed, *others = guests = [club.guest("Zedediah"), *club.guests(2)]
    page = await evening.begin(club, guests)
    await evening.finish_morra(club, *await evening.threads(club), guests)
    await forget(zed)
    assert "Zedediah" not in page.text
    await evening.finish_morra(club, *await evening.threads(club), others)
    [thread] = await evening.threads(club)
    assert len((await club.stored(thread)).seats) == 2
    assert not traces_in(content_of(database_path), zed.name, zed.id)


async def test_an_erased_host_s_sign_up_passes_to_the_next(club):
    ana, _ = guests = club.guests(2)
    page = await evening.sign_up(club, guests)
    await forget(ana)
    assert "Ben, the host" in page.text
    assert "Ana" not in page.text


async def test_a_damaged_night_blocks_no_export_no_erasure_and_no_channel(club, errors):
    ana, ben = guests = club.guests(2)
    await evening.sign_up(club, guests)
    await execute(club, "UPDATE nights SET document = 'damaged'")
    assert [night["status"] for night in (await exported(ana))["nights"]] == ["unreadable"]
    await forget(ana)
    assert "set aside" in errors.pop()[0]
    assert not files(await ana.slash("games export"))
    assert "can now sign up" in (await ben.slash("games night", game="cluedo")).text
