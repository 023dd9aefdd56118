"""The browser code can still find its files once it has been joined."""

import json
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


def test_every_stylesheet_is_used_and_the_maps_name_no_folder_of_the_builders():
    maps = [file for path, file in browser_code().files.items() if path.endswith(".css.map")]
    sources = {source for file in maps for source in json.loads(file.read_text("utf-8"))["sources"]}
    with_rules = [sheet for sheet in WEB.rglob("*.css") if "{" in sheet.read_text("utf-8")]
    assert sources == {f"../../web/{sheet.relative_to(WEB).as_posix()}" for sheet in with_rules}


def test_a_table_needs_only_a_few_files():
    scripts = browser_code().scripts
    assert set(scripts["table/element.js"].imports) <= set(scripts)
    assert len(scripts["table/element.js"].imports) < len(list(WEB.glob("table/*.js"))) / 2
