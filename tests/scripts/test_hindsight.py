"""The hindsight files beside the hands are what DDS gives today."""

import json

import pytest

import gamester
from tests.engine.analysis import hoyle_slam
from tests.engine.analysis.finesse import ENDING

pytest.importorskip("endplay")

from scripts import hindsight

RECORDS = {path: gamester.read(path.read_bytes()) for path in sorted(hindsight.HANDS.rglob("*.deal"))}
WHIST = [path for path, record in RECORDS.items() if hindsight.is_whist(record)]


def derived(text):
    return json.loads(hindsight.derive(gamester.read(text)))


@pytest.mark.parametrize("path", WHIST, ids=lambda path: path.stem)
def test_the_stored_hindsight_is_fresh(path):
    stored = hindsight.stored_beside(path)
    remedy = f"run python -m scripts.hindsight docs/hands/{path.name}"
    assert stored.exists(), remedy
    assert stored.read_text(encoding="utf-8") == hindsight.derive(RECORDS[path]), remedy


def test_no_hindsight_outlives_its_record():
    assert set(hindsight.HANDS.rglob("*.hindsight.json")) <= set(map(hindsight.stored_beside, WHIST))


def test_the_trump_lead_in_hoyles_slam_costs_six_tricks():
    found = derived(hoyle_slam.DEAL + "C7 C8")
    assert (found["side"], found["start"]) == ("North and South", 6)
    lead, reply = found["plies"]
    assert (lead["move"], lead["seat"], lead["cost"], lead["after"]) == ("C7", 2, 6, 0)
    assert (reply["values"]["C8"], reply["cost"], reply["after"]) == (13, 0, 0)


def test_an_ending_counts_its_earlier_tricks_and_blames_the_finesse_refused():
    found = derived(ENDING + "S4 S5 SA S2  SQ S3 H2 SK")
    assert found["start"] == 7
    assert [ply["cost"] for ply in found["plies"]] == [0, 0, 1, 0, 0, 0, 0, 0]
    assert found["plies"][-1]["after"] == 6


def test_a_revoke_is_a_card_and_its_penalty_is_not():
    plies = derived(
        ENDING.replace("Leader: South", "Leader: East") + "S2 revoke:H2 S5 SQ SA S3 S4 SK penalty:add"
    )["plies"]
    assert (plies[1]["move"], plies[1]["values"], plies[1]["after"]) == ("revoke:H2", {"S4": 7}, 7)
    assert plies[-1] is None


def test_the_script_writes_beside_a_record_and_shows_variations_on_request(tmp_path, capsys):
    path = tmp_path / "ending.deal"
    path.write_text(ENDING + "S4 S5 SQ (SA S2) S2")
    hindsight.main([str(path), "--show"])
    assert "Variation after: S4 S5\n 3 SA costs 1!" in capsys.readouterr().out
    hindsight.main([str(path), "--after", "S4 S5"])
    assert "7: SQ; 6: SA" in capsys.readouterr().out
    assert not (tmp_path / "ending.hindsight.json").exists()
    hindsight.main([str(path)])
    assert len(json.loads((tmp_path / "ending.hindsight.json").read_text())["plies"]) == 4


def test_a_bad_record_is_refused_by_name_and_line(tmp_path, capsys):
    path = tmp_path / "ending.deal"
    path.write_text(ENDING + "SA")
    with pytest.raises(SystemExit, match="2"):
        hindsight.main([str(path)])
    assert "ending.deal: line 10" in capsys.readouterr().err
