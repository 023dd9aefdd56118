"""Reads the moves of a record, playing each as it goes."""

from __future__ import annotations

from dataclasses import dataclass, field

from gamester.core.errors import IllegalMove, RecordError, quoted
from gamester.core.position import Position, last_move, play_recorded
from gamester.records.header import KNOWN
from gamester.records.notes import read_note
from gamester.records.record import Aside, Line, Ours, Ply
from gamester.records.tokens import Token, check_shape, tokens

_MARKS = ("!", "?", "!!", "??", "!?", "?!")


@dataclass
class _Draft:
    """A line still being read."""

    start: Position
    positions: list[Position] = field(default_factory=list)
    marks: dict[int, str] = field(default_factory=dict)
    asides: list[list[Aside]] = field(default_factory=lambda: [[]])
    """Those before the first move, and then those after each."""

    def back(self, moves: int) -> Position:
        return self.positions[-1 - moves] if len(self.positions) > moves else self.start

    def line(self) -> Line:
        plies = (
            Ply(last_move(position), position, self.marks.get(step, ""), tuple(self.asides[step]))
            for step, position in enumerate(self.positions, start=1)
        )
        return Line(tuple(plies), tuple(self.asides[0]))


def read_line(text: str, first_line: int, start: Position) -> Line:
    """The main line, with its notes and variations."""
    drafts = [_Draft(start)]
    check_shape(text, first_line)
    for token in tokens(text, first_line):
        try:
            _take(drafts, token)
        except ValueError as error:
            raise RecordError(token.line, str(error)) from None
    return drafts[0].line()


def _take(drafts: list[_Draft], token: Token) -> None:
    draft = drafts[-1]
    match token.kind:
        case "move":
            draft.positions.append(_played(draft.back(0), token.text))
            draft.asides.append([])
        case "note":
            draft.asides[-1].append(read_note(token.text[1:-1]))
        case "ours":
            draft.asides[-1].append(Ours())
        case "mark":
            step = len(draft.positions)
            if not step or step in draft.marks or token.text not in _MARKS:
                raise ValueError(f"{quoted(token.text)} is out of place: put one '!' or '?' after a move")
            draft.marks[step] = token.text
        case "open":
            if not draft.positions:
                raise ValueError("a variation must follow the move that it replaces")
            drafts.append(_Draft(draft.back(1)))
        case "close":
            if not draft.positions:
                raise ValueError("a variation needs at least one move")
            drafts.pop()
            drafts[-1].asides[-1].append(draft.line())
        case _:
            raise ValueError(f"{quoted(token.text)} is out of place among the moves")


def _played(position: Position, typed: str) -> Position:
    try:
        return play_recorded(position, "".join(typed.split()))
    except IllegalMove as refusal:
        word, colon, _ = typed.partition(":")
        key = word.strip().casefold()
        if refusal.law is None and (key == "hand" or (colon and key in KNOWN)):
            raise ValueError(f"{quoted(typed)} belongs in the header, before the first move") from None
        raise
