"""A record as a flat list of nodes, and the ways of finding or adding a line in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from gamester.core.position import Position, log_of, opening, replayed
from gamester.records.record import Aside, Line, Note, Ours, Ply, Question, Record, plies_from


@dataclass
class Node:
    position: Position
    parent: int | None = None
    ply: Ply | None = None
    ours: bool = False
    children: list[int] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    questions: list[tuple[Question, int | None]] = field(default_factory=list)
    """Each with the node that follows it in the line where it is asked."""


def nodes_of(record: Record) -> list[Node]:
    """The root, then the main line, then the variations."""
    nodes = [Node(opening(record.terms))]
    _grow(nodes, record.line, 0, ours=False)
    return nodes


def _grow(nodes: list[Node], line: Line, parent: int, ours: bool) -> None:
    first, is_variation = len(nodes), len(nodes) > 1
    forks: list[tuple[Line, int, bool]] = []
    at, asides = parent, line.preface
    for ply in line.plies:
        _annotate(nodes[at], asides, len(nodes), with_notes=not (is_variation and at == parent))
        ours = ours or Ours() in asides
        nodes[at].children.append(len(nodes))
        forks += [(variation, at, ours) for variation in ply.variations]
        nodes.append(Node(ply.position, at, ply, ours))
        at, asides = len(nodes) - 1, ply.asides
    _annotate(nodes[at], asides, None, with_notes=True)
    if is_variation:  # its opening notes would spoil the main line, so they wait for its first move
        nodes[first].notes[:0] = _notes(line.preface)
    for fork in forks:
        _grow(nodes, *fork)


def _annotate(node: Node, asides: Sequence[Aside], following: int | None, with_notes: bool) -> None:
    node.notes += _notes(asides) if with_notes else []
    node.questions += [(aside, following) for aside in asides if isinstance(aside, Question)]


def _notes(asides: Sequence[Aside]) -> list[str]:
    return [aside.text for aside in asides if isinstance(aside, Note)]


def reach(record: Record, moves: Sequence[str]) -> Position:
    """The position after these moves from the start, in the record or not. Raises IllegalMove."""
    return replayed(record.terms, moves)


def follow(nodes: Sequence[Node], moves: Sequence[str]) -> tuple[int, int]:
    """The furthest node that lies along these moves, and how many of them lead to it."""
    here = [0]
    for step, move in enumerate(moves):
        onward = [child for at in here for child in nodes[at].children if _move(nodes[child]) == move]
        if not onward:
            return here[0], step
        here = onward
    return here[0], len(moves)


def _move(node: Node) -> str | None:
    return node.ply.move if node.ply else None


def with_line(record: Record, moves: Sequence[str]) -> Record:
    """The record with these moves from the start in it: as they were, or carrying on, or as a variation."""
    moves = [turn.move for turn in log_of(reach(record, moves))]
    nodes = nodes_of(record)
    at, known = follow(nodes, moves)
    if known == len(moves):
        return record
    node = nodes[at]
    added = tuple(plies_from(node.position, moves[known:]))
    if node.children:
        rival = nodes[node.children[0]].ply
        assert rival
        return replace(record, line=_swap(record.line, rival, (_with_aside(rival, Line(added)),)))
    # A claimed result is about the source's own play, and says nothing of how somebody else finishes.
    result = None if at == len(record.line.plies) else record.result
    if node.ply is None:
        return replace(record, line=replace(record.line, plies=added), result=result)
    last = _with_aside(node.ply, Ours()) if record.source and not node.ours else node.ply
    return replace(record, line=_swap(record.line, node.ply, (last, *added)), result=result)


def _with_aside(ply: Ply, aside: Aside) -> Ply:
    return replace(ply, asides=(*ply.asides, aside))


def _swap(line: Line, old: Ply, new: tuple[Ply, ...]) -> Line:
    """The line with these plies in place of that one, wherever it is."""

    def searched(ply: Ply) -> tuple[Ply, ...]:
        asides = (_swap(aside, old, new) if isinstance(aside, Line) else aside for aside in ply.asides)
        return new if ply is old else (replace(ply, asides=tuple(asides)),)

    return replace(line, plies=tuple(found for ply in line.plies for found in searched(ply)))
