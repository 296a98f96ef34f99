import json

from benchmarks import cases
from benchmarks.deduction import read
from engine.cluedo.deduction.solver import solutions


def test_the_benchmark_writes_positions_that_the_solver_reads(tmp_path, capsys):
    out = tmp_path / "cases.jsonl"
    assert cases.main(["--days", "2", "--out", str(out)]) == 0
    assert "Tuesday" in capsys.readouterr().out
    lines = [json.loads(line) for line in out.read_text().splitlines()]
    assert [(line["id"], line["weekday"]) for line in lines] == [(1, 0), (2, 1)]
    for line, position in zip(lines, read(out), strict=True):
        assert list(solutions(position)) == [tuple(line["solution"])]
        assert all("by" in suggestion for suggestion in line["suggestions"])
