"""The names under which types are compared."""

from collections.abc import Iterable, Mapping

from evidex.core.errors import EvidexError, suggest
from evidex.evaluate.options import Options

_USUAL_NAMES = {
    **dict.fromkeys(("per", "pers"), "person"),
    **dict.fromkeys(("org", "organisation"), "organization"),
    "loc": "location",
}


def lineage(name: str, taxonomy: Mapping[str, str]) -> list[str]:
    """A type and its ancestors, from the top down."""
    names = [name]
    while parent := taxonomy.get(names[-1]):
        if parent in names:
            raise EvidexError(f"In the taxonomy, '{parent}' is its own ancestor", "Give it another parent")
        names.append(parent)
    return names[::-1]


def at_depth(name: str, options: Options) -> str:
    return lineage(name, options.taxonomy)[: options.depth][-1]


def _usual(name: str) -> str:
    return _USUAL_NAMES.get(name.casefold(), name.casefold())


class Naming:
    """A type that the gold never uses takes the gold's spelling if it has one: `person` for `PER`."""

    def __init__(self, gold_types: Iterable[str], options: Options) -> None:
        if options.depth is not None and not options.taxonomy:
            raise EvidexError("A depth needs a taxonomy", "Give --taxonomy a table of each type and its parent")
        self._options = options
        self._labels = {name.casefold(): new for name, new in options.labels.items()}
        self._gold = {name for name in map(self._mapped, gold_types) if name}
        self._spelling = {_usual(name): name for name in sorted(self._gold)}
        self._chosen = None if options.types is None else {self._respelled(name) for name in options.types}
        self._known: dict[tuple[str, str | None], str | None] = {}
        self._seen = set(self._gold)

    def __call__(self, name: str, subtype: str | None = None) -> str | None:
        """None for a type that is not scored. A subtype counts where the gold knows it and not the type."""
        if (name, subtype) not in self._known:
            new = self._mapped(name)
            new = new and self._respelled(new)
            if subtype and new not in self._gold and self._respelled(subtype) in self._gold:
                new = self._respelled(subtype)
            self._seen.add(new or "")
            self._known[name, subtype] = new if self._chosen is None or new in self._chosen else None
        return self._known[name, subtype]

    def check_choice(self) -> None:
        """Refuse a chosen type that neither side has had, which would otherwise score nothing in silence."""
        known = self._seen - {""}
        for name in sorted((self._chosen or set()) - known):
            raise EvidexError(f"No mention has the type '{name}'", suggest(name, known))

    def _mapped(self, name: str) -> str | None:
        new = self._options.labels.get(name, self._labels.get(name.casefold(), name))
        return new and at_depth(new, self._options)

    def _respelled(self, name: str) -> str:
        return name if name in self._gold else self._spelling.get(_usual(name), name)
