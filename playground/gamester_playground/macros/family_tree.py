"""The family tree of the games, drawn from `family-tree.yml` beside the page."""

from __future__ import annotations

from typing import Any, NamedTuple

from markupsafe import Markup

from gamester.core.errors import quoted, suggestion
from gamester.core.words import listed
from gamester_playground.pages.data import mapping_in
from gamester_playground.pages.page import Fault, Page
from gamester_playground.pages.typesetting import typeset

FILE = "family-tree.yml"
COLUMNS = 3
DESCENTS = {"agreed": "From", "likely": "Perhaps from", "disputed": "Disputed descent from"}
"""How sure a line is, and how it is said to a reader who cannot see it."""


class Relative(NamedTuple):
    name: str
    date: str
    row: int
    column: int
    rules: str | None
    """The path of its rules page, if it can be played here."""
    parents: dict[str, str]
    """How sure the descent from each is."""


def _relative(name: str, entry: Any) -> Relative:
    try:
        row, column = map(int, entry["at"])
        found = Relative(name, str(entry["date"]), row, column, entry.get("rules"), entry.get("from", {}))
    except (KeyError, TypeError, ValueError) as error:
        raise Fault(f"{FILE}: {name} needs a date, and `at` as a row and a column") from error
    if row < 1 or not 1 <= column <= COLUMNS:
        raise Fault(f"{FILE}: {name} must be in a row from 1 and a column from 1 to {COLUMNS}")
    return found


def _check_place(child: Relative, family: dict[str, Relative]) -> None:
    for other in family.values():
        if other is not child and (other.row, other.column) == (child.row, child.column):
            raise Fault(f"{FILE}: {child.name} and {other.name} are in the same place")
    for parent, descent in child.parents.items():
        if parent not in family:
            raise Fault(
                f"{FILE}: {child.name} is from an unknown {quoted(parent)}{suggestion(parent, family)}"
            )
        if descent not in DESCENTS:
            raise Fault(f"{FILE}: the descent of {child.name} must be {listed(DESCENTS, 'or')}")
        if family[parent].row != child.row - 1:
            raise Fault(f"{FILE}: {child.name} must be in the row below {parent}")


def family_tree(page: Page, name: str) -> Markup:
    families = mapping_in(page.beside(FILE))
    if name not in families:
        raise Fault(f"{FILE} has no family {quoted(name)}{suggestion(name, families)}")
    family = {game: _relative(game, entry) for game, entry in families[name].items()}
    for child in family.values():
        _check_place(child, family)
    rows = max(game.row for game in family.values())
    return typeset(
        "family-tree.html", page=page, name=name, family=family, rows=rows, columns=COLUMNS, descents=DESCENTS
    )


MACROS = (family_tree,)
