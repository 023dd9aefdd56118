"""Lightens the theme's stylesheets."""

from __future__ import annotations

import re

COSTLY = (
    # The site has no tabs. These end in a bare `:nth-child`, which is tried on every card that is restyled.
    ".tabbed-set>input",
    # It has a whole hand restyled whenever one card leaves it. Material's script wraps such tables anyway.
    "table:not([class])+*",
    # It has the whole page restyled twice as it opens, only to stop a fade between light and dark.
    "[data-md-color-switching]",
)
_RULE = re.compile(r"([^{}]*)\{[^{}]*\}")


def lightened(css: str) -> str:
    """Without the rules that slow a card table."""
    return _RULE.sub(lambda rule: "" if any(part in rule[1] for part in COSTLY) else rule[0], css)
