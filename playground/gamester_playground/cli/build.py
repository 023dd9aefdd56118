"""`gamester build`: writes the static site."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from gamester_playground.cli.refusal import Refusal
from gamester_playground.hosting.folder import replace_contents, strangers

if TYPE_CHECKING:
    from gamester_playground.cli import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("build", help="write the static site")
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or holding an earlier build")
    parser.add_argument("--site-url", metavar="URL", help="the address at which the site will be served")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    site_url = args.site_url and _checked_address(args.site_url)
    try:
        _check_folder(args.folder)
        with TemporaryDirectory(prefix="gamester-") as draft:
            build_or_refuse(Path(draft), site_url or None)
            _check_folder(args.folder)
            replace_contents(args.folder, Path(draft))
    except OSError as error:
        raise Refusal(f"{error.filename or args.folder}: {error.strerror or error}") from error
    print(f"The site is in {args.folder}")
    return 0


def build_or_refuse(folder: Path, site_url: str | None) -> None:
    # MkDocs is slow to import, and no other command needs it.
    from gamester_playground.hosting.site import BuildFailed, build_site

    try:
        for warning in build_site(folder, site_url):
            print(f"warning: {warning}", file=sys.stderr)
    except BuildFailed as error:
        raise Refusal(str(error)) from error


def _check_folder(folder: Path) -> None:
    if folder.exists() and (found := strangers(folder)):
        raise Refusal(
            f"{folder}: holds {found[0]!r}, which gamester did not write; name a new or empty folder"
        )


def _checked_address(typed: str) -> str:
    try:
        parts = urlsplit(typed)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return typed.removesuffix("/") + "/"
    except ValueError:
        pass
    raise Refusal(f"--site-url: {typed!r} is not an address such as https://example.org/cards/")
