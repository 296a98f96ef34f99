import logging
from dataclasses import replace

import pytest
from PIL import Image

from benchmarks.screens import limits
from benchmarks.screens.camera import PHONE, SCALE, Measure, chromium, open_camera
from benchmarks.screens.scenarios import whole_game
from benchmarks.screens.session import open_session


def errors_in(caplog):
    return [record for record in caplog.records if record.levelno >= logging.ERROR]


@pytest.mark.parametrize(
    ("kind", "people", "measure", "fits"),
    [
        ("table", 4, Measure(660, 100, ()), True),
        ("table", 4, Measure(661, 100, ()), False),
        ("table", 6, Measure(700, 100, ()), True),
        ("table", 6, Measure(700, 661, ()), False),
        ("table", 6, Measure(761, 100, ()), False),
        ("form-note", 2, Measure(900, 100, ()), True),
        ("hand", 2, Measure(300, 100, ("Towards the Billiard Room",)), False),
    ],
)
def test_a_screen_must_fit_a_phone(kind, people, measure, fits):
    assert (not limits.faults(kind, people, measure)) == fits


async def test_a_game_is_played_to_its_end_by_pressing_what_is_offered(caplog):
    async with open_session("fr", 2, keep=1) as session:
        await whole_game(session, "cluedo", moves=4)
    for kind in ("table", "hand", "dm-plain", "page-rules", "page-review"):
        assert any(seen.startswith(kind) for seen in session.sightings), kind
    assert not errors_in(caplog)


@pytest.mark.skipif(not chromium(), reason="needs Chromium")
async def test_the_camera_sees_height_and_a_label_that_is_cut_off(caplog, tmp_path):
    async with open_session("en", 1) as session:
        await session.slash(session.guests[0], "games stats")
    [[sighting]] = session.sightings.values()

    def with_buttons(*labels):
        rows = [{"type": 1, "components": [{"type": 2, "label": label}]} for label in labels]
        message = sighting.still.data["message"] | {"components": rows}
        return replace(sighting.still, data=sighting.still.data | {"message": message})

    long = "Towards the Billiard Room, by the long corridor"
    async with open_camera() as camera:
        one = await camera.measure(with_buttons("Roll"))
        two = await camera.measure(with_buttons("Roll", long))
        await camera.photograph(with_buttons("Roll"), tmp_path / "one.png")
    assert (one.cut, two.cut) == ((), (long,))
    assert two.height > one.height + 30
    assert Image.open(tmp_path / "one.png").size == (PHONE * SCALE, one.height * SCALE)
    assert not errors_in(caplog)
