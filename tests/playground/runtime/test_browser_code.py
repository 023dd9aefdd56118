"""The browser code can still find its files once it has been joined."""

import posixpath
import re

from gamester_playground.runtime import published_files
from gamester_playground.runtime.browser_code import WEB, browser_code


def test_every_address_in_a_module_holds_good_from_any_folder():
    sources = "".join(file.read_text("utf-8") for file in WEB.rglob("*.js"))
    addresses = re.findall(r'new URL\("([^"]+)", import\.meta\.url\)', sources)
    published = {path.removeprefix("assets/gamester/") for path in published_files()}
    assert "../engine/worker.js" in addresses
    for address in addresses:
        assert address.startswith("../")
        if posixpath.splitext(address)[1]:
            assert posixpath.normpath(f"shared/{address}") in published


def test_no_stylesheet_is_left_out():
    maps = "".join(
        file.read_text("utf-8") for path, file in browser_code().files.items() if ".css.map" in path
    )
    assert [sheet for sheet in WEB.rglob("*.css") if f"{sheet.parent.name}/{sheet.name}" not in maps] == []


def test_a_table_needs_only_a_few_files():
    scripts = browser_code().scripts
    assert set(scripts["table/element.js"].imports) <= set(scripts)
    assert len(scripts["table/element.js"].imports) < len(list(WEB.glob("table/*.js"))) / 2
