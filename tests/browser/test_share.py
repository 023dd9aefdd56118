"""The Share button, and the bare page that its snippet embeds."""

import re
from pathlib import Path

from playwright.sync_api import expect

import gamester
from gamester.records.links import open_link


def shared(page):
    page.get_by_role("button", name="Share").first.click()
    dialog = page.get_by_role("dialog", name="Share this position")
    expect(dialog.get_by_label("Link", exact=True)).to_have_value(re.compile("#deal="))
    return dialog


def test_a_live_position_is_shared_copied_saved_and_embedded(open_page, site):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("hands/seven-up-ballad/")
    table = page.locator("gamester-table").first
    table.get_by_role("button", name="Play from here").click()
    table.get_by_role("button", name="Beg", exact=True).click()
    expect(table).not_to_have_attribute("data-step", "0")
    dialog = shared(page)
    dialog.get_by_role("button", name="Copy link").click()
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    place = open_link(link)
    assert link.startswith(f"{site.url}playground/#deal=1.")
    assert (place.moves[0], place.seat) == ("beg", "0")

    expect(dialog.get_by_role("button", name="Save as PBN")).to_have_count(0)
    with page.expect_download() as saving:
        dialog.get_by_role("button", name="Save as .deal").click()
    assert saving.value.suggested_filename.endswith(".deal")
    assert gamester.read(Path(saving.value.path()).read_bytes()).terms == place.record.terms

    snippet = dialog.get_by_label("Embed in your own page").input_value()
    page.keyboard.press("Escape")
    expect(table.get_by_role("button", name="Share")).to_be_focused()
    page.evaluate("snippet => (document.body.innerHTML = snippet)", snippet)
    embedded = page.frame_locator("iframe")
    expect(embedded.locator("gamester-table")).to_have_attribute("data-step", str(len(place.moves)))
    expect(embedded.locator("gamester-table")).to_have_attribute("data-seat", "0")
    expect(embedded.locator("header, nav")).to_have_count(0)


def test_the_bare_page_is_set_in_the_type_of_the_book(page):
    page.goto("playground/embed/")
    expect(page.get_by_text("This address holds no deal.")).to_be_visible()
    assert page.evaluate("""async () => (await document.fonts.load('1em "EB Garamond"')).length""") == 1
