"""Lightens the theme's stylesheets."""

from __future__ import annotations

import re

COSTLY = (
    # The site has no tabs. These end in a bare `:nth-child`, which is tried on every card that is restyled.
    ".tabbed-set>input",
    # It has a whole hand restyled whenever one card leaves it. Material's script wraps such tables anyway.
    "table:not([class])+*",
    # They have everything inside an element restyled when its class changes. Our cells hold no paragraphs.
    "table:not([class]) td>:",
    "table:not([class]) th>:",
)
_RULE = re.compile(r"([^{}]*)\{[^{}]*\}")


def lightened(css: str) -> str:
    """Without the rules that slow a card table."""
    return _RULE.sub(lambda rule: "" if any(part in rule[1] for part in COSTLY) else rule[0], css)
