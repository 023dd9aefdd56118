"""What the engine raises when it is given something wrong."""

from __future__ import annotations

from collections.abc import Iterable

from gamester.core.law import Law


class IllegalMove(ValueError):
    """A move that may not be made here. `law` is the law that it breaks, if it breaks one."""

    def __init__(self, cause: str, law: Law | None = None) -> None:
        super().__init__(f"{cause} ({law.title}: {law.citation})" if law else cause)
        self.cause = cause
        self.law = law


class RecordError(ValueError):
    """A record or link that cannot be read. `line` counts from 1, and is None if no line is at fault."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
        self.cause = cause

    def __reduce__(self) -> tuple[object, ...]:
        return RecordError, (self.line, self.cause)


class SetupError(ValueError):
    """A deal that cannot be laid out. `key` is the record's header at fault, and `seat` the hand."""

    def __init__(self, key: str, cause: str, seat: int | None = None) -> None:
        super().__init__(cause)
        self.key = key
        self.seat = seat

    def __reduce__(self) -> tuple[object, ...]:
        return SetupError, (self.key, str(self), self.seat)


def quoted(text: str) -> str:
    """What somebody typed, made short and safe enough for a one-line message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"'{shown}{'…' if len(text) > 40 else ''}'"


def suggestion(typed: str, known: Iterable[str]) -> str:
    """The end of a message that offers the nearest known word, or nothing if none is near."""
    from difflib import get_close_matches  # slow to import, and wanted only after a mistake

    spellings = {word.casefold(): word for word in known}
    near = get_close_matches(typed[:60].casefold(), spellings, n=1)
    return f"; did you mean {quoted(spellings[near[0]])}?" if near else ""
