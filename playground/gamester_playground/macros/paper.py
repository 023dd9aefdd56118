"""Sheets to print: a table card and a score sheet for every edition, and a worksheet's answer lines."""

from __future__ import annotations

from markupsafe import Markup

import gamester.catalogue
from gamester.core.edition import Edition
from gamester_playground.macros.editions import edition
from gamester_playground.pages.page import Fault, Page
from gamester_playground.pages.score_sheets import score_sheet_for
from gamester_playground.pages.typesetting import typeset

_FILL = 665
"""Points of type, times the root of the letters, that fill a sheet of Letter with a little to spare."""

_SHEETS = {"cards": ("table_card", "table card"), "scores": ("score_sheet", "score sheet")}


def paper_pages() -> dict[str, str]:
    """The source of each sheet's page, by its path."""
    return {
        f"paper/{folder}/{each.id}.md": (
            f'---\ntitle: "{each.name}: {kind}"\nhide: [navigation]\nsearch: {{exclude: true}}\n---\n'
            f'{{{{ {macro}("{each.id}") }}}}\n'
        )
        for each in gamester.catalogue.editions().values()
        for folder, (macro, kind) in _SHEETS.items()
    }


def table_card(page: Page, which: str | Edition) -> Markup:
    found = edition(page, which)
    laws = found.laws().values()
    sources = list(dict.fromkeys(str(law.citation) for law in laws))
    # The largest type that fills no more than the sheet. A law wastes about half a line.
    letters = sum(len(law.title) + len(law.text) + 35 for law in laws)
    size = round(min(16, _FILL / letters**0.5), 1)
    return typeset("table-card.html", page=page, edition=found, laws=laws, sources=sources, size=size)


def score_sheet(page: Page, which: str | Edition) -> Markup:
    found = edition(page, which)
    return typeset("score-sheet.html", page=page, edition=found, sheet=score_sheet_for(found))


def sheets(page: Page, *which: str | Edition) -> Markup:
    """Links to the sheets of these editions."""
    return typeset("sheets.html", page=page, editions=[edition(page, each) for each in which])


def answer_lines(page: Page, lines: int = 2) -> Markup:
    if not isinstance(lines, int) or not 1 <= lines <= 30:
        raise Fault("answer_lines() takes a number from 1 to 30")
    return Markup(f'<span class="gb-lines" aria-hidden="true">{"<span></span>" * lines}</span>')


def print_button(page: Page, label: str = "Print") -> Markup:
    return typeset("print-button.html", label=label)


MACROS = (table_card, score_sheet, sheets, answer_lines, print_button)
