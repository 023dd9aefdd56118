"""The public names, which are kept for good."""

import copy
import pickle

import pytest

import gamester

EDITIONS = {
    *("ruff-and-honours-1674", "whist-1674", "long-whist-hoyle", "short-whist-1864"),
    *("american-whist-1914", "whist-modern", "boston-1783", "boston-1914"),
    *("all-fours-1674", "seven-up-1914", "seven-up-modern", "pitch-1914", "whiskey-poker-1914"),
    *("rum-poker-1914", "gin-poker-1914", "gin-poker-1900s", "gin-rummy-modern", "whehee"),
}


def test_the_public_names():
    assert gamester.__all__ == ["IllegalMove", "RecordError", "deal", "editions", "read", "record", "write"]
    assert dir(gamester) == gamester.__all__


def test_no_released_edition_is_ever_withdrawn():
    assert set(gamester.editions()) >= EDITIONS


def test_a_seed_fixes_the_deal_and_the_last_seat_deals():
    first, again, other = (gamester.deal("long-whist-hoyle", seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert (first.view(0).dealer, first.to_move) == (3, 0)


def test_playing_leaves_the_old_position_as_it_was():
    start = gamester.deal("long-whist-hoyle", seed=1)
    later = start.play(start.moves()[0])
    assert (len(start.view(0).hand), len(later.view(0).hand)) == (13, 12)
    with pytest.raises(AttributeError):
        start.to_move = 2


def test_players_may_be_named():
    assert gamester.deal("seven-up-1914", players=["Pink", "Carl"]).view(0).names == ("Pink", "Carl")


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_position_and_its_errors_can_be_copied_or_sent_to_another_process(duplicate):
    position = gamester.deal("seven-up-1914", seed=1).play("stand")
    twin = duplicate(position)
    assert twin == position
    assert twin.play(duplicate(position.moves()[0])) == position.play(position.moves()[0])
    assert duplicate(gamester.RecordError(3, "why")).line == 3
    with pytest.raises(ValueError, match="no edition") as refusal:
        gamester.deal("snap")
    assert str(duplicate(refusal.value)) == str(refusal.value)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_the_end_of_the_longest_deal_can_be_copied(duplicate):
    position = gamester.deal("gin-rummy-modern", seed=1)
    for _ in range(100):
        position = position.play("take")
        position = position.play(position.moves()[0])
    assert duplicate(position).outcome.redeal


@pytest.mark.parametrize("pasted", ["Ann\u200b", "\ufeffAnn", "A\x00nn", "Ann\x9d"])
def test_a_name_pasted_with_unseen_characters_makes_a_record_that_opens(pasted):
    position = gamester.deal("whehee", seed=1, players=[pasted, "Ben"])
    assert position.view(0).names == ("Ann", "Ben")
    assert gamester.read(gamester.write(gamester.record(position))).position() == position


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"edition": "seven-up-1941"}, "did you mean 'seven-up-1914'"),
        ({"edition": "long-whist-hoyle", "players": 3}, "is for 4 players, not 3"),
        ({"edition": "long-whist-hoyle", "options": {"target": 5}}, "has no option 'target'"),
        ({"edition": "whist-modern", "options": {"target": 6}}, "must be 5, 7 or 9"),
        ({"edition": "whehee", "players": ["Ann", "ann"]}, "two players are called"),
    ],
)
def test_a_deal_that_cannot_be_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        gamester.deal(**arguments)


@pytest.mark.parametrize("seat", [-1, 4, None])
def test_there_is_no_view_from_outside_the_table(seat):
    with pytest.raises(ValueError, match="no seat"):
        gamester.deal("long-whist-hoyle").view(seat)
