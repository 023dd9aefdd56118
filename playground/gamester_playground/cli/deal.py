"""`gamester deal`"""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

import gamester
from gamester.players import play_out
from gamester.records.terms import read_options
from gamester_playground.cli.refusal import Refusal

if TYPE_CHECKING:
    from gamester_playground.cli import Commands


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("deal", help="print the record of a fresh deal")
    parser.add_argument("edition", metavar="EDITION", help="an id from 'gamester editions'")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same cards")
    parser.add_argument("--players", type=int, metavar="N", help="how many play, if not the usual number")
    parser.add_argument(
        "--option", action="append", default=[], metavar="K=V", help="such as target=7; may be repeated"
    )
    parser.add_argument("--play", action="store_true", help="let computer players play it out")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    try:
        position = gamester.deal(args.edition, args.seed, args.players, read_options(",".join(args.option)))
    except ValueError as error:
        raise Refusal(str(error)) from None
    print(gamester.write(gamester.record(play_out(position) if args.play else position)), end="")
    return 0
