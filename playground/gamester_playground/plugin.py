"""The MkDocs plugin. It only passes pages and files between MkDocs and the rest of this package."""

from __future__ import annotations

import os
import posixpath
import re
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage

from gamester_playground import runtime
from gamester_playground.extension import GamesterExtension
from gamester_playground.foot import foot_of
from gamester_playground.macros.paper import paper_pages
from gamester_playground.macros.worksheets import answer_keys
from gamester_playground.pages.elements import with_assets
from gamester_playground.pages.embed import embed_pages
from gamester_playground.pages.fences import numbered
from gamester_playground.pages.page import Page, Site
from gamester_playground.pages.templating import expanded
from gamester_playground.theme_styles import lightened

THEME = Path(__file__).parent / "theme"


class Options(Config):  # type: ignore[no-untyped-call]
    jinja = config_options.Type(bool, default=False)
    book = config_options.Type(bool, default=False)
    """For Gamester's own site: its look, and its printed sheets."""


class GamesterPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self.extension = GamesterExtension(alone=False)
        config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]
        if self.config.book:
            config.theme.dirs.insert(0, str(THEME))
        self.only = tuple(filter(None, os.environ.get("GAMESTER_ONLY", "").split(",")))
        if self.only:
            for checks in (config.validation.nav, config.validation.links):
                checks.update(dict.fromkeys(checks, 0))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        try:
            published = runtime.published_files()
        except runtime.BundleError as error:
            raise PluginError(str(error)) from error
        self.stamp = runtime.Stamp.of(published)
        for address, path in published.items():
            file = File.generated(config, address, abs_src_path=str(path))
            file.dest_uri = self.stamp.path(address)
            files.append(file)
        for file in files.css_files() if self.config.book else ():
            if file.src_uri.startswith("assets/stylesheets/"):
                file.content_string = lightened(file.content_string)
        made = paper_pages() | answer_keys(Path(config.docs_dir)) if self.config.book else {}
        for address, markdown in made.items():
            files.append(
                File.generated(config, address, content=markdown, inclusion=InclusionLevel.NOT_IN_NAV)
            )
        addresses = {file.src_uri: file.url.removeprefix("./") for file in files.documentation_pages()}
        self.site = Site(Path(config.docs_dir), addresses, partial=bool(self.only))
        for file in files.documentation_pages():
            if self.only and not file.src_uri.startswith(self.only):
                files.remove(file)
        for address, html in embed_pages(self.site, {file.dest_uri for file in files}).items():
            files.append(File.generated(config, address, content=self.stamp.html(html)))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """A page too slight to be listed still belongs to the section that lists its folder's index."""
        sections = {posixpath.dirname(page.file.src_uri): page.parent for page in nav.pages if page.is_index}
        for file in files.documentation_pages() if self.config.book else ():
            if file.page and file.inclusion is InclusionLevel.NOT_IN_NAV:
                file.page.parent = sections.get(file.src_uri.partition("/")[0])

    def on_page_markdown(
        self, markdown: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        ours = self.extension.page = Page(self.site, page.file.src_uri, page.meta)
        self.site.pages[ours.path] = ours
        if self.config.book and ours.path.startswith("hands/"):
            page.meta.setdefault("hide", ["navigation"])
        first_line = 1 + page.file.content_string.count("\n") - markdown.count("\n")
        markdown = numbered(markdown, first_line)
        return expanded(ours, markdown, first_line) if page.meta.get("jinja", self.config.jinja) else markdown

    def on_page_content(self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        self.extension.page.title = str(page.title)
        # MkDocs checks links against the anchors in the Markdown, and has not seen those that macros made.
        page.present_anchor_ids = {*(page.present_anchor_ids or ()), *re.findall(' id="([^"]+)"', html)}
        if page.meta.get("worksheet"):
            html = f'<div class="worksheet">{html}</div>'
        return f"{html}{foot_of(self.extension.page)}" if self.config.book else html

    @event_priority(50)  # before any plugin that would strip the gaps
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        ours = self.site.pages[page.file.src_uri]
        return self.stamp.html(with_assets(self.site, ours.finished(output), ours.url("")))

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        """The page for a wrong address may be served from any depth."""
        return self.stamp.html(with_assets(self.site, output, urlsplit(config.site_url or "/").path))

    @event_priority(-100)  # after the search index has been written
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.config.book:
            runtime.prepare_for_saving(Path(config.site_dir))
