"""The theme's stylesheets lose the rules that slow a table, and nothing else."""

import re
from pathlib import Path

import material
import pytest

from gamester_playground.theme_styles import COSTLY, lightened

SHEETS = sorted(Path(material.__file__).parent.glob("templates/assets/stylesheets/*.css"))
CSS = "".join(sheet.read_text(encoding="utf-8") for sheet in SHEETS)


def selectors(css):
    return {each for rule in re.findall(r"([^{}]*)\{", css) for each in rule.split(",")}


@pytest.mark.parametrize("part", COSTLY)
def test_the_theme_still_has_each_costly_rule(part):
    assert part in CSS


def test_only_the_costly_rules_are_dropped():
    light = lightened(CSS)
    costly = {each for each in selectors(CSS) if any(part in each for part in COSTLY)}
    assert selectors(CSS) - selectors(light) == costly
    assert light.count("{") == light.count("}")
