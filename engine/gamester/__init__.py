"""Old card games, by the rules of their day.

The names in `__all__` are public and are kept for good. Every submodule is internal.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random

from gamester.catalogue import editions, find_edition
from gamester.core.dealing import fresh_terms, seat_names
from gamester.core.errors import IllegalMove, RecordError
from gamester.core.position import Position, opening
from gamester.records.reader import read_record
from gamester.records.record import Record, record_of
from gamester.records.writer import write_record

__all__ = ["IllegalMove", "RecordError", "deal", "editions", "read", "record", "write"]


def deal(
    edition: str,
    seed: int | None = None,
    players: int | Sequence[str] | None = None,
    options: Mapping[str, int | str] | None = None,
) -> Position:
    """Shuffle and deal. `players` is a number or a list of names, and the last seat deals.

    Raises ValueError for an edition, a number of players or an option that does not exist.
    """
    found = find_edition(edition)
    return opening(
        fresh_terms(found, found.rules_with(options or {}), seat_names(found, players), Random(seed))
    )


def read(text: str | bytes) -> Record:
    """Read a `.deal` record, from text or from a file's bytes. Raises RecordError."""
    return read_record(text)


def write(record: Record) -> str:
    """The record's canonical text."""
    return write_record(record)


def record(position: Position) -> Record:
    """A record of the deal up to this position."""
    return record_of(position)


def __dir__() -> list[str]:
    """Completion offers only what is public."""
    return __all__.copy()
