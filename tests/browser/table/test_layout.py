"""Where things lie on the baize."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import BALLAD, PHONE, played_out, table_at

TABLES = [
    ("long-whist-hoyle", 4, 3),
    ("boston-1914", 4, 5),  # a little misère, with its discards
    ("seven-up-1914", 4, 3),  # the cards are run
    ("gin-poker-1914", 3, 3),
    ("whiskey-poker-1914", 4, 3),
    ("whiskey-poker-1914", 7, 3),
    ("whehee", 17, 3),
]

# A writer's table turns to each player and offers every choice, as live play does, but needs no engine.
CROWDING = """(table, [seat, steps]) => {
    const GAP = 2;
    const PARTS = ".gt-facts > *, .gt-plate, .gt-card, .gt-ribbon, .gt-caption, .gt-slip > *";
    const near = (a, b) =>
        a.left < b.right + GAP && b.left < a.right + GAP && a.top < b.bottom + GAP && b.top < a.bottom + GAP;
    const faults = new Set();
    table.writer = () => {};
    table.load(table.book, {seat});
    const [baize, next] = [".gt-baize", ".gt-chief"].map(name => table.querySelector(name));
    for (let step = 0; step <= steps; step++, next.click()) {
        const edge = baize.getBoundingClientRect();
        const parts = [...baize.querySelectorAll(PARTS)].filter(part => part.offsetWidth).map(part => ({
            box: part.getBoundingClientRect(),
            place: part.closest(".gt-facts, .gt-seat, .gt-centre, .gt-tray"),
            name: part.ariaLabel ?? (part.textContent || "a card"),
        }));
        for (const [at, {box, place, name}] of parts.entries()) {
            if (box.left < edge.left || box.right > edge.right || box.bottom > edge.bottom)
                faults.add(`${name} leaves the baize`);
            for (const other of parts.slice(0, at))
                if (other.place !== place && near(box, other.box))
                    faults.add(`${name} touches ${other.name}`);
        }
    }
    return [...faults];
}"""


@pytest.mark.parametrize("width", [360, 1280])
def test_seats_middle_and_choices_keep_apart_and_on_the_baize(open_page, width):
    table = table_at(open_page(viewport={"width": width, "height": 900}), BALLAD)
    for edition, players, seed in TABLES:
        table.load(played_out(edition, players, seed))
        assert table.element.evaluate(CROWDING, ["all", 12]) == [], (edition, players)


def test_on_a_phone_the_higher_bids_wait_until_they_are_asked_for(open_page):
    table = table_at(open_page(**PHONE), BALLAD)
    table.element.evaluate("table => { table.writer = move => { window.made = move; }; }")
    table.load(played_out("boston-1914"))
    expect(table.button("Pass")).to_be_visible()
    expect(table.button("Grand spread")).to_be_hidden()
    table.press("More…")
    expect(table.find(".gt-choice:focus")).to_have_text("Seven…")
    table.press("Cancel")
    table.press("More…")
    table.press("Grand spread")
    assert table.page.evaluate("made") == "bid:grand-spread"
