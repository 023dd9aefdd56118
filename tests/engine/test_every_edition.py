"""The suite that an edition inherits by being in the catalogue."""

import json
from dataclasses import fields, replace
from functools import cache
from importlib import import_module
from random import Random

import pytest

import gamester
from gamester.core.cards import PACK, Card
from gamester.core.match import begin
from gamester.core.position import log_of, opening, state_of, terms_of
from gamester.frames.book import book
from gamester.frames.frame import frame
from gamester.frames.packing import pack, unpack
from gamester.players import advise, play_out
from tests.engine.tables import TABLES, random_deal

every_table = pytest.mark.parametrize("table", TABLES, ids=str)
every_edition = pytest.mark.parametrize("edition", gamester.editions().values(), ids=lambda e: e.id)


@cache
def _deals(at):
    """Some played at random and one by the computer, which reaches the endings that chance does not."""
    table = TABLES[at]
    played = gamester.record(play_out(table.deal(99)))
    sensible = [opening(played.terms), *(ply.position for ply in played.line.plies)]
    return [*(random_deal(table.deal(seed), seed) for seed in range(5)), sensible]


def deals(table):
    return _deals(TABLES.index(table))


def some_positions(table, how_many):
    positions = [position for deal in deals(table) for position in deal]
    return Random(1).sample(positions, min(how_many, len(positions)))


@every_edition
def test_every_rule_and_law_has_a_citation(edition):
    wanted = {field.name for field in fields(edition.rules)} | set(edition.game.laws(edition.rules))
    assert wanted <= set(edition.citations)
    for key, citation in edition.citations.items():
        assert citation.source or citation.status == "ours", key
        assert citation.why or citation.status in ("stated", "reported"), key


@every_edition
def test_the_game_is_named_after_its_package(edition):
    """Its player, prose and wishes are found by that name."""
    assert edition.game in vars(import_module(f"gamester.games.{edition.game.name}")).values()


@every_table
def test_the_game_lists_the_word_of_every_move(table):
    used = {move.word for deal in deals(table) for position in deal for move in position.moves()}
    assert used <= {"play", *gamester.editions()[table.edition].game.words}


@every_table
def test_random_play_ends_and_offers_a_move_until_then(table):
    for *during, end in deals(table):
        assert all(position.moves() and position.outcome is None for position in during)
        assert all(len(set(position.moves())) == len(position.moves()) for position in during)
        assert (end.to_move, end.moves()) == (None, ())
        assert end.outcome is not None


@every_table
def test_no_card_is_lost_or_doubled(table):
    for deal in deals(table):
        edition, rules, _ = terms_of(deal[0])
        for state in map(state_of, deal):
            cards = [*(card for hand in state.hands for card in hand), *state.elsewhere()]
            assert sorted(cards) == sorted(edition.game.pack(rules))


@every_table
def test_the_score_is_the_standing_score_and_the_awards(table):
    for deal in deals(table):
        edition, rules, setup = terms_of(deal[0])
        outcome = deal[-1].outcome
        for seat, before in enumerate(setup.score):
            assert outcome.score[seat] == before + sum(a.points for a in outcome.awards if seat in a.to)
        assert all(type(award.points) is int and award.law in edition.laws(rules) for award in outcome.awards)


@every_table
def test_every_other_move_is_refused_and_changes_nothing(table):
    words = gamester.editions()[table.edition].game.words
    arguments = ("", ":S", ":1", ":99", ":x", ":SA", ":C2", ":H7:D9")
    tokens = [*PACK, *(word + argument for word in words for argument in arguments), "", "nonsense", ":"]
    for position in some_positions(table, 12):
        before = position.moves()
        for token in set(tokens) - set(before):
            with pytest.raises(gamester.IllegalMove):
                position.play(token)
        assert position.moves() == before


@every_table
def test_a_move_and_its_token_are_the_same(table):
    for position in some_positions(table, 10):
        for move in position.moves():
            assert state_of(position.play(str(move).lower())) == state_of(position.play(move))


@every_table
def test_write_then_read_is_the_identity(table):
    for position in [*some_positions(table, 5), *(deal[-1] for deal in deals(table))]:
        record = gamester.record(position)
        text = gamester.write(record)
        again = gamester.read(text)
        assert (again, gamester.write(again)) == (record, text)
        assert state_of(again.position()) == state_of(position)


def unseen_cards(position, seat):
    """Worked out from the moves alone, without asking the game what it shows.

    A game that shows cards in some other way than those below needs a line here.
    """
    edition, rules, setup = terms_of(position)
    record = gamester.record(position)
    states = [state_of(opening(record.terms)), *(state_of(ply.position) for ply in record.line.plies)]
    held_by_anyone = {card for state in states for hand in state.hands for card in hand}
    seen = {setup.layout.turned, *setup.layout.widow, *(card for s in states for card in s.hands[seat])}
    if getattr(rules, "ruff", False):  # everyone learns who has the ace of trumps
        seen.add(setup.layout.turned.suit + "A")
    for mover, move, _ in log_of(position):
        if mover == seat or move.word not in edition.game.secret:
            seen.update(move.cards)
        if move.word == "widow" or "spread" in move:  # the mover's hand goes face up
            seen.update(setup.hands[mover])
        if move.word == "run":  # more cards are turned
            seen.update(set(setup.layout.stock[: 4 * setup.players * 4]) - held_by_anyone)
    if position.outcome:  # hands may be shown
        seen |= held_by_anyone
    return [card for card in edition.game.pack(rules) if card not in seen]


def with_cards_swapped(position, one, other):
    """The same moves from a set-up with two cards exchanged, or None if they could not have been made."""
    setup = terms_of(position).setup
    swap = {one: other, other: one}

    def swapped(cards):
        return tuple(swap.get(card, card) for card in cards)

    layout = setup.layout._replace(hands=tuple(map(swapped, setup.hands)), stock=swapped(setup.layout.stock))
    twin = opening(terms_of(position)._replace(setup=replace(setup, layout=layout.sorted())))
    try:
        for turn in log_of(position):
            twin = twin.play(":".join(swapped(turn.move.split(":"))))
    except gamester.IllegalMove:
        return None
    return twin if (twin.outcome is None) == (position.outcome is None) else None


def cards_named_in(value):
    if isinstance(value, Card):
        return {value}
    parts = (
        getattr(value, "cards", ()) if isinstance(value, str) else value if isinstance(value, tuple) else ()
    )
    return {card for part in parts for card in cards_named_in(part)}


@every_table
def test_unseen_cards_never_change_a_view_a_frame_or_the_computers_choice(table):
    chance, compared = Random(2), 0
    for position in [*some_positions(table, 25), *(deal[-1] for deal in deals(table))]:
        for seat in {position.to_move or 0, chance.randrange(table.players)}:
            view, unseen = position.view(seat), unseen_cards(position, seat)
            assert not cards_named_in(tuple(getattr(view, field.name) for field in fields(view))) & set(
                unseen
            )
            if len(unseen) < 2 or not (twin := with_cards_swapped(position, *chance.sample(unseen, 2))):
                continue
            compared += 1
            assert twin.view(seat) == view
            assert frame(twin.view(seat)) == frame(view)
            if seat == position.to_move:
                assert advise(twin.view(seat)) == advise(view)
    assert compared >= 10


@every_table
def test_the_computer_always_has_a_legal_move_and_a_reason(table):
    for position in some_positions(table, 40):
        if position.to_move is not None:
            advice = advise(position.view(position.to_move))
            assert advice.move in position.moves()
            assert advice.reason.endswith(".")


@every_table
def test_a_deal_makes_a_book_that_survives_packing(table):
    made = book(gamester.record(deals(table)[-1][-1]))
    assert unpack(json.loads(json.dumps(pack(made)))) == made
    for node in made["nodes"]:
        for shown in node["frames"].values():
            assert shown["sentence"]
            assert bool(shown["prompt"]) != bool(shown["result"])


@every_table
def test_the_computer_plays_a_whole_match(table):
    chance = Random(3)
    edition, rules, setup = terms_of(table.deal(0))
    _, match = begin(edition, rules, setup.names, chance)
    while not match.standing.winners:
        deal = match.next_deal(chance)
        assert terms_of(deal).setup.score == match.standing.score
        assert gamester.read(gamester.write(gamester.record(deal))).position() == deal
        match = match.after(play_out(deal))
        assert len(match.played) < 500, "the match does not end"
    assert match.standing.summary
    with pytest.raises(ValueError, match="over"):
        match.next_deal(chance)
