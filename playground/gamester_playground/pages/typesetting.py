"""Curls the quotation marks in what macros write, which Markdown never sees."""

from __future__ import annotations

import re

from markupsafe import Markup

from gamester_playground.pages.html import render

_TAG_OR_QUOTE = re.compile(r"<[^>]*>|(?P<double>&#34;)|&#39;")


def typeset(template: str, /, **values: object) -> Markup:
    """Like `render`. Attributes are left as they are."""
    return Markup(_TAG_OR_QUOTE.sub(_curled, render(template, **values)))


def _curled(found: re.Match[str]) -> str:
    """A single mark is always an apostrophe, since the site quotes with double ones."""
    if found["double"]:
        return "“" if found.string[found.start() - 1] in " \n(>" else "”"
    return "’" if found[0] == "&#39;" else found[0]
