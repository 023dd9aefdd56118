"""A chart of when each game was played, drawn from `timeline.yml` beside the page."""

from __future__ import annotations

from typing import Any, NamedTuple

from markupsafe import Markup

from gamester_playground.pages.data import mapping_in
from gamester_playground.pages.page import Fault, Page
from gamester_playground.pages.typesetting import typeset

FILE = "timeline.yml"
FIRST, LAST = 1520, 1940
"""The years at the two edges of the chart."""


class Span(NamedTuple):
    name: str
    first: int
    last: int
    dates: str
    """The same years in words, with their doubts."""
    page: str


def _span(name: str, entry: Any) -> Span:
    try:
        first, last = map(int, entry["years"])
        span = Span(name, first, last, str(entry["dates"]), str(entry["page"]))
    except (KeyError, TypeError, ValueError) as error:
        raise Fault(f"{FILE}: {name} needs `dates`, a `page`, and its first and last `years`") from error
    if not FIRST <= first <= last <= LAST:
        raise Fault(f"{FILE}: the years of {name} must be in order, between {FIRST} and {LAST}")
    return span


def timeline(page: Page, year: int) -> Markup:
    """The chart, with a line at this year. In a browser the reader can move the line."""
    if not FIRST <= year <= LAST:
        raise Fault(f"the year must be between {FIRST} and {LAST}")
    spans = [_span(name, entry) for name, entry in mapping_in(page.beside(FILE)).items()]
    if not spans:
        raise Fault(f"there is no {FILE} beside the page, or it is empty")
    played = [span.name for span in spans if span.first <= year <= span.last]
    return typeset("timeline.html", page=page, spans=spans, played=played, year=year, first=FIRST, last=LAST)


MACROS = (timeline,)
