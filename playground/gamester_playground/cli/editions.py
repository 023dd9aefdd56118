"""`gamester editions`"""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

import gamester
from gamester.core.edition import Edition

if TYPE_CHECKING:
    from gamester_playground.cli import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("editions", help="list the editions")
    parser.add_argument("--json", action="store_true", help="print a JSON list")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    editions = gamester.editions().values()
    if args.json:
        print(json.dumps([_described(edition) for edition in editions], indent=2))
        return 0
    for edition in editions:
        options = "".join(f"; {o.name}={'|'.join(map(str, o.choices))}" for o in edition.options)
        print(f"{edition.id:<22} {edition.name}, for {edition.company} players{options}")
    return 0


def _described(edition: Edition) -> dict[str, object]:
    return {
        "id": edition.id,
        "name": edition.name,
        "players": sorted(edition.players),
        "options": {option.name: option.choices for option in edition.options},
    }
