"""An author's own count of each hand, set beside the hindsight that is stored with its record."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from markupsafe import Markup

from gamester.records.record import Line, Ours
from gamester_playground.pages.data import mapping_in
from gamester_playground.pages.page import Fault, Page
from gamester_playground.pages.records import record_in
from gamester_playground.pages.typesetting import typeset


class Count(NamedTuple):
    """One hand. Tricks are those of the first player's side, in the whole deal."""

    path: str
    number: str
    title: str
    stated: int | None
    from_last_card: int
    """Best play from the last card that the book prints."""
    from_first_lead: int
    printed: int
    costly: int
    """How many of the printed cards lose a trick or more."""

    @property
    def fails(self) -> bool:
        return self.stated not in (None, self.from_last_card)


def book_counts(page: Page, file: str) -> list[Count]:
    """`file` lies beside the records, and gives each one's `number` and the `tricks` that the book states."""
    stated = mapping_in(page.beside(file))
    if not stated:
        raise Fault(f"{file} is missing or empty")
    for name, entry in stated.items():
        if not isinstance(entry, dict) or set(entry) != {"number", "tricks"}:
            raise Fault(f"{file}: {name} needs a number and its tricks, and nothing else")
        if entry["tricks"] not in (None, *range(14)):
            raise Fault(f"{file}: the tricks of {name} must be from 0 to 13, or null")
    return [_count(page, name, str(entry["number"]), entry["tricks"]) for name, entry in stated.items()]


def _count(page: Page, name: str, number: str, stated: int | None) -> Count:
    record = record_in(page, f"{name}.deal")
    start, plies = _hindsight(page, name, record.line)
    printed = plies[: _printed(record.line)]
    return Count(
        path=page.beside(f"{name}.md").relative_to(page.site.docs).as_posix(),
        number=number,
        title=record.title,
        stated=stated,
        from_last_card=printed[-1]["after"] if printed else start,
        from_first_lead=start,
        printed=len(printed),
        costly=sum(ply["cost"] > 0 for ply in printed),
    )


def _printed(line: Line) -> int:
    """How many moves come before the mark `[ours]`."""
    asides = (line.preface, *(ply.asides for ply in line.plies))
    return next((played for played, after in enumerate(asides) if Ours() in after), len(line.plies))


def _hindsight(page: Page, name: str, line: Line) -> tuple[int, list[dict[str, Any]]]:
    file, remedy = f"{name}.hindsight.json", "run python -m scripts.hindsight"
    try:
        stored = json.loads(page.beside(file).read_text(encoding="utf-8"))
        start, plies, moves = stored["start"], stored["plies"], [ply["move"] for ply in stored["plies"]]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise Fault(f"{file} is missing or unreadable: {remedy}") from error
    if moves != [ply.move for ply in line.plies]:
        raise Fault(f"the moves of {file} are not those of {name}.deal: {remedy}")
    return start, plies


def counts_table(page: Page, counts: list[Count]) -> Markup:
    return typeset("book-counts.html", page=page, counts=counts)


MACROS = (book_counts, counts_table)
