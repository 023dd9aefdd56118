"""Figures that the engine works out from a record."""

from __future__ import annotations

from markupsafe import Markup

from gamester.core.edition import Edition
from gamester.core.position import Position, terms_of
from gamester.core.words import named
from gamester_playground.macros.editions import edition as find_edition
from gamester_playground.pages.page import Fault, Page
from gamester_playground.pages.records import position_at, record_in
from gamester_playground.pages.tables import table
from gamester_playground.pages.typesetting import typeset


def position(
    page: Page, file: str, edition: str | Edition | None = None, step: int | None = None
) -> Position:
    """Where the main line ends, or where it stands after so many moves."""
    return position_at(record_in(page, file, find_edition(page, edition).id if edition else None), step)


def scored_under(page: Page, file: str, *editions: str | Edition) -> Markup:
    rows = []
    for which in editions:
        end = position(page, file, which)
        terms = terms_of(end)
        if end.outcome is None:
            raise Fault(f"{file} does not finish the deal under {terms.edition.id}")
        rows.append((terms, end.outcome))
    if not rows:
        raise Fault("scored_under() needs at least one edition")
    return typeset("scored-under.html", rows=rows, named=named)


def deal(page: Page, **options: object) -> Markup:
    """A table, with the options of a deal block. It is for loops, since a block is never a template."""
    return table(page, {name: str(value) for name, value in options.items()})


MACROS = (position, scored_under, deal)
