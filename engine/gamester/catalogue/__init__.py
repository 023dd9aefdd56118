"""Every edition. Each module here holds one game's editions in a tuple called `EDITIONS`."""

from __future__ import annotations

import copyreg
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import MappingProxyType

from gamester.core.edition import Edition
from gamester.core.errors import SetupError, quoted, suggestion


@cache
def editions() -> Mapping[str, Edition]:
    """The editions by id, game by game."""
    names = sorted(module.name for module in iter_modules(__path__))
    modules = (import_module(f"{__name__}.{name}") for name in names)
    found: dict[str, Edition] = {}
    for module in modules:
        for edition in module.EDITIONS:
            if found.setdefault(edition.id, edition) is not edition:
                raise ImportError(f"{module.__name__} gives a second edition the id {edition.id!r}")
    return MappingProxyType(found)


def find_edition(typed: str) -> Edition:
    """The edition with this id, in any letter case. Raises SetupError."""
    if edition := editions().get("-".join(typed.lower().replace("–", "-").split())):
        return edition
    raise SetupError("Edition", f"there is no edition {quoted(typed)}{suggestion(typed, editions())}")


# An edition is copied and pickled by its id, so that positions can pass between processes.
copyreg.pickle(Edition, lambda edition: (find_edition, (edition.id,)))
