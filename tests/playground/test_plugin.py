import re

import pytest
from mkdocs.exceptions import Abort

from tests.playground.foreign_site import build_foreign_site
from tests.playground.writing import BALLAD, HEADER, block

PAGES = {
    "index.md": "# Club\n\nWe write {{ braces }}.",
    "figures.md": "---\njinja: true\n---\n"
    'Game is {{ edition("short-whist-1864").rules.target }} {{ cite("foster") }}',
    "hands/last.md": "# Last night\n\nA deal.\n\n" + block("", 'file="last.deal"') + "\nAfterwards.",
    "hands/last.deal": BALLAD + "{Unsearchable.}",
}


@pytest.fixture(scope="module", params=["mkdocs", "material"])
def site(request, tmp_path_factory):
    return build_foreign_site(tmp_path_factory.mktemp("club"), PAGES, request.param)


def read(site, path):
    return (site / path).read_text("utf-8")


def test_a_page_is_a_template_only_if_it_asks(site):
    assert "We write {{ braces }}." in read(site, "index.html")
    assert re.search("Game is 5 .*Foster 1914", read(site, "figures/index.html"))


def test_the_table_is_loaded_only_where_there_is_one_and_all_that_it_names_is_there(site):
    assert "table/element.js" not in read(site, "index.html")
    named = re.findall(r'(?:href|src)="([^"]*assets/gamester[^"]*)"', read(site, "hands/last/index.html"))
    assert any(name.endswith("table/element.js") for name in named)
    assert [name for name in named if not (site / "hands/last" / name).is_file()] == []


def test_the_site_keeps_its_own_look_and_pages(site):
    assert "book/book.css" not in read(site, "index.html")
    assert not (site / "paper").exists()


def test_search_finds_the_prose_and_not_the_table(site):
    index = read(site, "search/search_index.json")
    assert "Afterwards" in index
    assert "Unsearchable" not in index


def test_a_fault_counts_the_lines_of_the_front_matter(tmp_path, caplog):
    with pytest.raises(Abort):
        build_foreign_site(tmp_path, {"a.md": "---\ntitle: A\n---\n\n\n" + block(HEADER + "\nstand DA SA")})
    assert "a.md, line 13: Carl" in caplog.text


def test_a_partial_build_leaves_out_other_pages_and_does_not_check_links(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMESTER_ONLY", "rules/a,index")
    pages = {"index.md": "[b](rules/b.md) [c](c.md)", "rules/a.md": "A", "rules/b.md": block("nonsense")}
    site = build_foreign_site(tmp_path, pages)
    assert [path.parent.name for path in site.glob("rules/*/index.html")] == ["a"]
