"""Cards, moves and names as people type them."""

from __future__ import annotations

import re

from gamester.core.cards import CARDS, SUIT_NAMES, Card, Move, spell

SUIT_MARKS = {
    "♠": "S", "♤": "S", "♥": "H", "♡": "H", "❤": "H", "♦": "D", "♢": "D", "♣": "C", "♧": "C",
}  # fmt: skip
RANK = r"10|KNV|KN|[2-9TJQKA]"
_RANK_SPELLINGS = {"10": "T", "KNV": "J", "KN": "J"}
_CARD = re.compile(f"([SHDC])({RANK})|({RANK})([SHDC])")
_PLAIN = str.maketrans({**SUIT_MARKS, "\ufe0f": None, "\ufe0e": None})
_INVISIBLE = re.compile(r"[\u200b\ufeff\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


def visible(text: str) -> str:
    """Without the unseen characters that pasting can bring along, and that no header can hold."""
    return _INVISIBLE.sub("", text)


def plain(text: str) -> str:
    """In capitals, with each suit's sign or emoji turned into its letter."""
    return text.translate(_PLAIN).upper()


def typed_card(text: str) -> Card | None:
    """The card meant by `SA`, `as`, `10h`, `A♠` or `Knv♢`, or None if this is no card."""
    if text in CARDS:
        return CARDS[text]
    if not (match := _CARD.fullmatch(plain(text))):
        return None
    rank = match[2] or match[3]
    return CARDS[(match[1] or match[4]) + _RANK_SPELLINGS.get(rank, rank)]


def typed_suit(text: str) -> str | None:
    """The suit meant by `H`, `♥`, `heart` or `Hearts`, or None if this is no suit."""
    for suit, name in SUIT_NAMES.items():
        if plain(text) == suit or text.lower() in (name, name[:-1]):
            return suit
    return None


def typed_move(text: str) -> Move:
    """The move in its one right spelling. Whether any game has such a move is another matter."""
    if card := typed_card(text):
        return card
    word, *args = text.split(":")
    return spell(word.lower(), *(typed_card(arg) or typed_suit(arg) or _typed_word(arg) for arg in args))


def _typed_word(text: str) -> str:
    return text.lower().replace("è", "e").replace("color", "colour")
