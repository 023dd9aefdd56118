"""A game is added by adding files: those in `new_game/` are laid over a copy of the engine."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import gamester

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
COMMAND = ("-c", "import sys, gamester_playground.cli as cli; sys.exit(cli.main())")


@pytest.fixture
def engine(tmp_path):
    shutil.copytree(ROOT / "engine/gamester", tmp_path / "gamester")
    return shutil.copytree(HERE / "new_game", tmp_path / "gamester", dirs_exist_ok=True)


def python(engine, *arguments, given=""):
    path = os.pathsep.join(map(str, (engine.parent, ROOT / "playground", ROOT)))
    return subprocess.run(
        (sys.executable, *arguments),
        env=os.environ | {"PYTHONPATH": path},
        input=given,
        capture_output=True,
        encoding="utf-8",
    )


def test_it_inherits_the_tests_of_every_edition(engine):
    suite = HERE / "test_every_edition.py"
    ran = python(engine, "-m", "pytest", suite, "-khigh-card", "-opythonpath=", "-pno:cacheprovider")
    inherited = len(re.findall("^def test_", suite.read_text("utf-8"), re.MULTILINE))
    assert ran.returncode == 0, ran.stdout
    assert f" {inherited} passed" in ran.stdout


def test_it_has_the_commands(engine):
    record = "Edition: high-card\nDealer: Ben\nHand Ann: SK\nHand Ben: HQ\nsee"
    assert "Ann: 1 for high card" in python(engine, *COMMAND, "replay", "-", given=record).stdout


def test_its_moves_do_not_spoil_an_older_record_that_has_one_as_a_key(engine):
    record = "See: 160\nEdition: whehee\nDealer: Ben\nHand Ann: SA HA DA\nHand Ben: SK HK DK\n"
    rewrite = "import sys, gamester; print(gamester.write(gamester.read(sys.stdin.read())))"
    assert "See: 160" in python(engine, "-c", rewrite, given=record).stdout


def test_an_id_left_as_it_was_copied_is_refused(engine):
    shutil.copy(engine / "catalogue/whehee.py", engine / "catalogue/wink.py")
    told = python(engine, *COMMAND, "editions").stderr
    assert "gamester.catalogue.wink gives a second edition the id 'whehee'" in told


def test_a_law_left_uncited_is_named():
    whehee = gamester.editions()["whehee"]
    cited = {key: citation for key, citation in whehee.citations.items() if key != "passing"}
    with pytest.raises(LookupError, match="whehee has no citation for 'passing'"):
        replace(whehee, citations=cited).laws()
