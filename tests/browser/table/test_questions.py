"""Questions put to the reader, and what is remembered of the answers."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import BALLAD, ENDING, Table, table_at

ASKED = ENDING + "{? What should South lead? | Think of the ace. | It forces out the ace.} HK H3 H5 HA"


def test_an_equally_good_card_passes_after_a_wrong_one_brings_the_hint(page):
    """Reader case 8."""
    table = table_at(page, BALLAD).load(ASKED)
    expect(table.notes).not_to_contain_text("Think of the ace")
    table.pick("Two of clubs")
    expect(table.notes).to_contain_text("Think of the ace")
    expect(table.notes).not_to_contain_text("forces out")
    table.pick("Queen of hearts")
    expect(table.notes).to_contain_text("Right.")
    expect(table.notes).to_contain_text("It forces out the ace.")
    table.is_at(0)


def test_the_list_keeps_the_secret_and_next_is_never_blocked(page):
    table = table_at(page, BALLAD).load(ASKED)
    assert "hearts" not in table.moves.aria_snapshot()
    assert "K" not in table.moves.text_content()
    table.press("Next")
    table.is_at(1)
    expect(table.notes).to_contain_text("It forces out the ace.")
    assert "king of hearts" in table.moves.aria_snapshot()


@pytest.mark.parametrize(
    ("hand", "step", "answer"), [(24, 38, "West: six of hearts"), (39, 33, "South: four of diamonds")]
)
def test_a_variation_just_before_a_question_keeps_its_secret(page, hand, step, answer):
    table = table_at(page, f"hands/cavendish-{hand}/")
    table.element.get_by_label("Show").select_option("all")
    table.moves.locator('[data-depth="0"] button').nth(step - 1).click()
    table.is_at(step)
    expect(table.moves.get_by_role("button", name="variation")).to_have_count(1)
    expect(table.moves).not_to_contain_text(answer)
    table.press("Show the answer")
    expect(table.moves).to_contain_text(f"{answer}, variation")


def test_a_question_on_a_hidden_hand_names_none_of_it_until_the_reader_looks(page):
    table = table_at(page, BALLAD).load(ASKED, seat="0")
    assert "king" not in table.element.aria_snapshot().lower()
    table.press("Look at South’s hand")
    table.pick("King of hearts")
    expect(table.notes).to_contain_text("Right.")


def test_the_winner_and_the_score_can_be_guessed(page):
    text = ENDING + "HK {?winner Who takes it?} H3 {?score} H5 HA  C9 C2 C5 CA  H6 H7 HQ H4"
    table = table_at(page, BALLAD).load(text, step=1)
    table.press("South")
    expect(table.notes).to_contain_text("Not South")
    table.press("East")
    expect(table.notes).to_contain_text("Right. East takes the trick.")
    table.press("Next")
    for points, verdict in (("2", "Try again"), ("1", "Right.")):  # seven tricks: one over the book
        table.element.get_by_label("North and South").fill(points)
        table.press("Check")
        expect(table.notes).to_contain_text(verdict)


def test_answers_and_colours_outlast_a_reload_until_they_are_wiped(page, site):
    table = table_at(page, BALLAD).load(ASKED)
    table.press("Show the answer")
    table.press("Options")
    table.element.get_by_label("Four colours").check()
    page.evaluate("localStorage.setItem('another-site', 'kept')")
    page.reload()
    table = Table(page).load(ASKED)
    expect(table.notes).to_contain_text("It forces out the ace.")
    inks = "cards => new Set(cards.map(card => getComputedStyle(card).color)).size"
    assert table.find('[data-card="HK"], [data-card="C2"]').evaluate_all(inks) == 2
    expect(page.locator("html")).to_have_attribute("data-four-colours", "")

    page.evaluate("async url => (await import(url)).wipe()", site.asset("table/element.js"))
    expect(table.button("Show the answer")).to_be_visible()
    expect(page.locator("html")).not_to_have_attribute("data-four-colours", "")
    keys = page.evaluate("Object.keys(localStorage)")
    assert "another-site" in keys
    assert not any(key.startswith("gamester:") for key in keys)


def test_a_blocked_store_does_no_harm(page):
    page.add_init_script("""for (const method of ["getItem", "setItem"]) {
        const real = Storage.prototype[method];
        Storage.prototype[method] = function (key, value) {
            if (key.startsWith("gamester:")) throw new DOMException("blocked", "SecurityError");
            return real.call(this, key, value);
        };
    }""")
    table = table_at(page, BALLAD).load(ASKED)
    table.pick("King of hearts")
    expect(table.notes).to_contain_text("Right.")
