"""The values of a JSON corpus, checked as it is read, so that nothing further on meets a type it cannot handle."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from evidex.core.numerals import identifier, number, whole
from evidex.core.result import Evidence, Labelled, Mention, Record, Result, Span

MAX_DEPTH = 100
"""Of the free-form values: `meta`, `extra` and `value`."""
_NOTHING_MORE = (None, None, None, None, None, ())


def checked(result: Result) -> Result:
    """Raises TypeError or ValueError, which `Item.expecting` gives a place."""
    if not isinstance(result.lang, str | None) or not isinstance(result.error, str | None):
        raise TypeError("lang and error must be strings")
    _free_form(result.meta)
    types, ranges = result.labelled.types, result.labelled.ranges
    return Result(
        result.document,
        status=result.status,
        error=result.error,
        mentions=list(map(_mention, result.mentions)),
        records=list(map(_record, result.records)),
        sentences=_spans(result.sentences),
        blocks=_spans(result.blocks),
        labelled=Labelled(types and frozenset(map(_name, types)), ranges and _spans(ranges)),
    )


def _mention(mention: Mention) -> Mention:
    kind, start, end, text, value, confidence, subtype, entity, link, evidence, element, in_markup, extra = mention
    if not isinstance(text, str):
        raise TypeError("a mention's text must be a string")
    is_plain = (value, subtype, entity, link, extra, evidence) == _NOTHING_MORE and type(confidence) is float
    if is_plain and type(kind) is str and kind.isidentifier() and 0 <= confidence <= 1:
        return mention
    return Mention(
        _name(kind),
        start,
        end,
        text,
        value and _value(value),
        number(confidence),
        None if subtype is None else _name(subtype),
        None if entity is None else _name(entity),
        None if link is None else _name(link),
        evidence and _evidence(evidence),
        element,
        in_markup,
        None if extra is None else _extra(extra),
    )


def _record(record: Record) -> Record:
    return Record(
        record.id if isinstance(record.id, str) else whole(record.id),
        _name(record.type),
        {slot: list(map(_mention, fills)) for slot, fills in record.slots.items()},
        number(record.confidence),
        None if record.subtype is None else _name(record.subtype),
        tuple(other if isinstance(other, str) else whole(other) for other in record.refers_to),
        _evidence(record.evidence),
        None if record.extra is None else _extra(record.extra),
    )


def _value(value: Any) -> Any:
    if isinstance(value, dict) and value.get("count") is not None and not isinstance(value["count"], int):
        value = value | {"count": number(value["count"])}
    if isinstance(value, dict) and not isinstance(value.get("qualifier"), str | None):
        raise TypeError("a qualifier must be a string")
    return _free_form(value)


def _extra(extra: Any) -> dict[str, Any]:
    """The keys that Evidex reads have a shape. Null stands for a key that is absent."""
    if not isinstance(extra, dict) or not isinstance(extra.get("attributes") or {}, dict):
        raise TypeError("extra and its attributes must be objects")
    return {
        key: _SHAPES.get(key, _free_form)(value)
        for key, value in extra.items()
        if value is not None or key not in _SHAPES
    }


def _evidence(terms: Iterable[Evidence]) -> tuple[Evidence, ...]:
    if not all(isinstance(term.rule, str) and isinstance(term.weight, int | float) for term in terms):
        raise TypeError("evidence needs a rule's name and a weight")
    return tuple(terms)


def _name(value: Any) -> str:
    if not isinstance(value, str | int | float):
        raise TypeError(f"{str(value)[:40]} stands where a name should")
    return value.strip() if isinstance(value, str) else identifier(value)


def _names(values: Any) -> list[str]:
    return list(map(_name, values if isinstance(values, list) else [values]))


def _spans(spans: Iterable[Span]) -> list[Span]:
    return [
        span if type(span[0]) is type(span[1]) is int and 0 <= span[0] <= span[1] < 1 << 31 else _span(*span)
        for span in spans
    ]


def _span(start: Any, end: Any) -> Span:
    if not 0 <= whole(start) <= whole(end):
        raise ValueError("a range ends before it starts")
    return whole(start), whole(end)


def _free_form(value: Any, depth: int = 0) -> Any:
    if isinstance(value, dict | list):
        if depth == MAX_DEPTH:
            raise ValueError(f"it is nested more than {MAX_DEPTH} deep")
        for inner in value.values() if isinstance(value, dict) else value:
            _free_form(inner, depth + 1)
    return value


_SHAPES: Mapping[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("same_as", "types", "type_accept", "specs"), _names),
    "anchor": str,
    "attributes": lambda attributes: _free_form(attributes or {}),
    "fragments": lambda fragments: [list(_span(*fragment)) for fragment in fragments],
    "children": lambda children: [[whole(start), whole(end), _name(link)] for start, end, link in children],
}
