"""What Gamester's own site adds to a page: the sheets for a game's rules, and the way on from a hand."""

from __future__ import annotations

from gamester.catalogue import editions
from gamester_playground.macros.hands import hands
from gamester_playground.pages.html import rules_page
from gamester_playground.pages.page import Page
from gamester_playground.pages.typesetting import typeset


def foot_of(page: Page) -> str:
    if described := [edition for edition in editions().values() if rules_page(edition) == page.path]:
        return typeset("rules-foot.html", page=page, editions=described)
    shelf = [None, *page.site.once(hands), None] if page.path.startswith("hands/") else []
    for before, hand, after in zip(shelf, shelf[1:], shelf[2:], strict=False):
        if hand and hand.path == page.path:
            return typeset("hand-foot.html", page=page, before=before, after=after)
    return ""
