"""The odds that the books print, beside the engine's exact figures."""

from __future__ import annotations

import json
import re
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from gamester.analysis.odds import Ways, event
from gamester.core.errors import quoted, suggestion
from gamester_playground.macros.citations import cite
from gamester_playground.pages.data import mapping_in
from gamester_playground.pages.page import Fault, Page, Site
from gamester_playground.pages.typesetting import typeset

FILE = "history/odds.yml"
_PRINTED = re.compile(r"(?:about )?([0-9]*)(½?) (to|in) ([0-9]+)")
_READABLE = 1000
"""Exact odds in larger numbers than this are given as so many to one."""


class Printed(NamedTuple):
    group: str
    claim: str
    printed: str
    cite: dict[str, Any]
    event: dict[str, Any] | None = None
    """None for odds that hang on how the cards are played."""
    note: str = ""

    @property
    def exact(self) -> Ways:
        return event(self.event or {}).exact()

    @property
    def printed_fraction(self) -> Fraction:
        if not (figures := _PRINTED.fullmatch(self.printed)):
            raise Fault(f"{FILE}: {quoted(self.printed)} should be like '5 to 2' or '30 in 72'")
        first, second = int(figures[1] or 0) + Fraction(len(figures[2]), 2), int(figures[4])
        return first / (first + second if figures[3] == "to" else second)

    @property
    def printed_chance(self) -> float:
        return float(self.printed_fraction)

    @property
    def exact_odds(self) -> str:
        """In the printed figure's own manner."""
        exact = self.exact
        if " in " in self.printed:
            whole = int(self.printed.split()[-1])
            return f"{exact.chance * whole:.2f}".removesuffix(".00") + f" in {whole}"
        if exact.possible <= _READABLE:
            return f"{exact.favourable} to {exact.against}"
        return f"{exact.favourable / exact.against:.2f} to 1"


def _all_printed(site: Site) -> dict[str, Printed]:
    try:
        return {key: Printed(**entry) for key, entry in mapping_in(site.docs / FILE).items()}
    except TypeError as error:
        raise Fault(f"{FILE}: each entry needs `group`, `claim`, `printed` and `cite`") from error


def odds(page: Page, key: str) -> Printed:
    """One entry, whose `exact` has `favourable`, `against`, `possible` and `chance`."""
    known = page.site.once(_all_printed)
    if key not in known:
        raise Fault(f"{FILE} has no {quoted(key)}{suggestion(key, known)}")
    return known[key]


def odds_group(page: Page, group: str) -> list[Printed]:
    if found := [entry for entry in page.site.once(_all_printed).values() if entry.group == group]:
        return found
    raise Fault(f"{FILE} has no group {quoted(group)}")


def odds_table(page: Page, group: str) -> Markup:
    return typeset("odds.html", rows=[(entry, cite(page, **entry.cite)) for entry in odds_group(page, group)])


def odds_trial(page: Page, *keys: str) -> Markup:
    """Lets the reader deal hands and watch the share settle: for these entries, or for all there are."""
    entries = [odds(page, key) for key in keys] or [
        e for e in page.site.once(_all_printed).values() if e.event
    ]
    return typeset("odds-trial.html", entries=[(entry, json.dumps(entry.event)) for entry in entries])


MACROS = (odds, odds_group, odds_table, odds_trial)
