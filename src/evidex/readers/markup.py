"""Values that a page states for machines: link targets and JSON-LD."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

_LINK_PROPERTIES = {"mailto": "email", "tel": "telephone", "callto": "telephone", "fax": "faxNumber"}
_JSON_LD_PROPERTIES = (
    "honorificPrefix",
    "name",
    "legalName",
    "jobTitle",
    "streetAddress",
    "addressLocality",
    "addressRegion",
    "postalCode",
    "addressCountry",
    "telephone",
    "faxNumber",
    "email",
)
_PARTS_OF_A_THING = ("address", "contactPoint")
_MAX_VALUE_LENGTH = 200


def link_values(href: str) -> list[tuple[str, str]]:
    """The (property, text) of each address or number that a link leads to."""
    scheme, _, target = href.strip().partition(":")
    if (name := _LINK_PROPERTIES.get(scheme.lower())) is None:
        return []
    parts = unquote(target.partition("?")[0]).lstrip("/").split(",")
    return [(name, part) for part in parts if 0 < len(part.strip()) <= _MAX_VALUE_LENGTH]


def unscramble_email(code: str) -> str:
    """Cloudflare hides an address as hexadecimal bytes, each XORed with the first."""
    try:
        key, *scrambled = bytes.fromhex(code)
    except ValueError:
        return ""
    return bytes(byte ^ key for byte in scrambled).decode(errors="replace")


def json_ld_things(data: Any) -> Iterator[list[tuple[str, str]]]:
    """The (property, text) pairs of each described thing. A name's property is qualified, as in `Person.name`."""
    pending = [data]
    while pending:
        node = pending.pop()
        if isinstance(node, list):
            pending += reversed(node)
        elif isinstance(node, dict):
            parts = [node, *(part for key in _PARTS_OF_A_THING for part in _listed(node.get(key)))]
            values = [value for part in parts if isinstance(part, dict) for value in _own_values(part)]
            # Articles, products and breadcrumbs have names too, but nothing else of interest.
            if any(not name.endswith(".name") or name in ("Person.name", "Organization.name") for name, _ in values):
                yield values
            pending += reversed([value for key, value in node.items() if key not in _PARTS_OF_A_THING])


def _own_values(node: dict[str, Any]) -> Iterator[tuple[str, str]]:
    kind = next(iter(_listed(node.get("@type"))), "Thing")
    for key in _JSON_LD_PROPERTIES:
        for value in _listed(node.get(key)):
            if isinstance(value, str | int) and 0 < len(text := str(value).strip()) <= _MAX_VALUE_LENGTH:
                yield f"{kind}.name" if key == "name" else key, text.removeprefix("mailto:").removeprefix("tel:")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
