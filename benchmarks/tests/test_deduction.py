"""`python -m benchmarks.deduction`, as a way to have positions counted."""

import json
import sys

import pytest

from benchmarks.deduction import main

MINE = ["rose", "moutarde", "candlestick", "hall", "lounge", "dining_room"]
OPENING = {"id": 7, "hands": [6, 6, 6], "me": 0, "mine": MINE, "suggestions": []}
LIE = {"by": 1, "cards": ["rose", "rope", "study"], "passed": [0], "refuter": None, "shown": None}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat", None)

    def run(*positions, out="answers"):
        (tmp_path / "positions").write_text("\n".join(map(json.dumps, positions)))
        status = main([str(tmp_path / "positions"), "--answers", str(tmp_path / out)])
        return status, list(map(json.loads, (tmp_path / out).read_text().splitlines()))

    return run


def test_answers_are_written_without_python_sat(run, capsys):
    status, (opening, impossible) = run(OPENING, {**OPENING, "id": 8, "suggestions": [LIE]})
    deals = 4 * 5 * 6 * 924
    assert (status, opening["id"], opening["deals"]) == (0, 7, deals)
    assert opening["counts"]["violet"] == [0, deals * 3 // 8, deals * 3 // 8, deals // 4]
    assert (impossible["deals"], impossible["counts"]["rose"]) == (0, [0, 0, 0, 0])
    assert "slowest" in capsys.readouterr().out


def test_a_count_that_differs_from_the_files_answer_fails_the_run(run):
    _, (answer,) = run(OPENING)
    assert run({**OPENING, "answer": answer})[0] == 0
    answer["counts"]["rope"][1] += 1
    assert run({**OPENING, "answer": answer})[0] == 1


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"mine": ["spoon"]}, "no card 'spoon'"),
        ({"me": -1}, "no seat -1"),
        ({"hands": [6, 6]}, "do not share out the deck"),
        ({"hands": "many"}, "Expected `array`"),
    ],
)
def test_a_bad_position_is_named_by_its_line(run, capsys, change, reason):
    with pytest.raises(SystemExit):
        run(OPENING, {**OPENING, **change})
    error = capsys.readouterr().err
    assert "line 2" in error
    assert reason in error


def test_the_positions_are_never_overwritten(run, tmp_path):
    with pytest.raises(SystemExit):
        run(OPENING, out="positions")
    assert "hands" in json.loads((tmp_path / "positions").read_text())
