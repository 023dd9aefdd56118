"""Cards and moves. Both are their own tokens, so they print, compare and serialise as text."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

SUITS = ("S", "H", "D", "C")
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}

TEN, KNAVE, QUEEN, KING, ACE = range(10, 15)
RANK_LETTERS = dict(enumerate("23456789TJQKA", start=2))
RANK_NAMES = {
    2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine",
    TEN: "ten", KNAVE: "knave", QUEEN: "queen", KING: "king", ACE: "ace",
}  # fmt: skip


class Move(str):
    """A word with any arguments, such as `beg` or `discard:C2`. Make one with `say`."""

    word: str
    args: tuple[str, ...]
    cards: tuple[Card, ...]

    def __reduce__(self) -> tuple[object, ...]:
        """Copied or unpickled, a move is made afresh, so that each card stays the only one of its kind."""
        return (
            (card_of, (self.suit, self.rank)) if isinstance(self, Card) else (spell, (self.word, *self.args))
        )


class Card(Move):
    """A card, which is also the move of playing it. `rank` runs from 2 to 14, the ace on top."""

    suit: str
    rank: int
    place: int
    """Where it lies in `PACK`."""

    @property
    def name(self) -> str:
        """In words: knave of clubs."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    @property
    def sign(self) -> str:
        """As printed in a book: ♣J."""
        return SUIT_SIGNS[self.suit] + ("10" if self.rank == TEN else RANK_LETTERS[self.rank])


Hand = tuple[Card, ...]


def _engrave(suit: str, rank: int) -> Card:
    card = Card(suit + RANK_LETTERS[rank])
    card.word, card.args, card.cards = "play", (), (card,)
    card.suit, card.rank, card.place = suit, rank, SUITS.index(suit) * 13 + ACE - rank
    return card


PACK: Hand = tuple(_engrave(suit, rank) for suit in SUITS for rank in range(ACE, 1, -1))
"""Spades, hearts, diamonds, clubs, each from the ace down."""

CARDS: dict[str, Card] = {card: card for card in PACK}


def card_of(suit: str, rank: int) -> Card:
    return CARDS[suit + RANK_LETTERS[rank]]


def cards(tokens: str) -> Hand:
    """The cards in a string of exact tokens: `cards("SA HT")`."""
    return tuple(CARDS[token] for token in tokens.split())


def spell(word: str, *args: str | int) -> Move:
    """A new move from its word and arguments. Games use `say`, which remembers its answers."""
    texts = tuple(CARDS.get(str(arg), str(arg)) for arg in args)
    move = Move(":".join((word, *texts)))
    move.word, move.args = word, texts
    move.cards = tuple(CARDS[text] for text in texts if text in CARDS)
    return move


say = cache(spell)


def in_order(hand: Iterable[Card]) -> Hand:
    """Sorted as the pack is."""
    return tuple(sorted(hand, key=lambda card: card.place))


def without(hand: Hand, card: Card) -> Hand:
    kept = list(hand)
    kept.remove(card)
    return tuple(kept)


def of_suit(hand: Iterable[Card], suit: str) -> Hand:
    return tuple([card for card in hand if card.suit == suit])


def cards_among(moves: Iterable[Move]) -> Hand:
    """The moves that are the play of a card."""
    return tuple(move for move in moves if isinstance(move, Card))
