"""Joins the browser code in `web/` into a few small files, with esbuild.

A table is some thirty modules, and a browser is slower to ask for them all than to run them. What esbuild
writes lies one folder deep, as its sources do, so `new URL("../folder/file", import.meta.url)` holds good.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from gamester_playground.runtime.cache import cached
from gamester_playground.runtime.node import node_modules, run

WEB = Path(__file__).parents[1] / "web"
LOADER = "page/loader.js"
AS_THEY_ARE = ("book/logo.svg", "page/from-disk.js")

_MODULES = (LOADER, "*/element.js", "engine/client.js")
"""Those that keep their addresses. The last is for tests and benchmarks that talk to a page's engine."""
_WORKER = "engine/worker.js"
_OPTIONS = ("--bundle", "--minify", "--sourcemap", "--format=esm", "--outbase=.", "--external:*.woff2")
_SHARING = ("--splitting", "--chunk-names=shared/[name]-[hash]")


@dataclass(frozen=True)
class Script:
    imports: list[str]
    """The scripts that it needs before it can run."""
    folders: list[str]
    """The folders of `web/` from which it was made."""


@dataclass(frozen=True)
class BrowserCode:
    """By path among the site's own assets."""

    files: dict[str, Path]
    scripts: dict[str, Script]


def browser_code() -> BrowserCode:
    sources = sorted(WEB.rglob("*.*"))
    contents = [file.read_bytes() for file in (Path(__file__), *sources)]
    folder = cached("web", (str(node_modules()), *map(str, sources), *contents), _join)
    scripts = json.loads((folder / "scripts.json").read_text("utf-8"))
    return BrowserCode(
        {file.relative_to(folder).as_posix(): file for file in sorted(folder.glob("*/*"))}
        | {path: WEB / path for path in AS_THEY_ARE},
        {path: Script(**script) for path, script in scripts.items()},
    )


def _join(folder: Path) -> None:
    esbuild = (node_modules() / "esbuild/bin/esbuild", *_OPTIONS, f"--outdir={folder}")
    sheets = [sheet for sheet in WEB.glob("*/*.css") if sheet.stem == sheet.parent.name]
    modules = [module for pattern in _MODULES for module in sorted(WEB.glob(pattern))]
    run("node", *esbuild, _WORKER, *sheets, folder=WEB)
    run("node", *esbuild, *modules, *_SHARING, f"--metafile={folder / 'report.json'}", folder=WEB)

    def published(path: str) -> str:
        return "/".join(path.split("/")[-2:])

    scripts = {
        published(path): {
            "imports": [
                published(each["path"]) for each in made["imports"] if each["kind"] == "import-statement"
            ],
            "folders": list(dict.fromkeys(source.partition("/")[0] for source in made["inputs"])),
        }
        for path, made in json.loads((folder / "report.json").read_text("utf-8"))["outputs"].items()
        if path.endswith(".js")
    }
    (folder / "scripts.json").write_text(json.dumps(scripts), "utf-8")
