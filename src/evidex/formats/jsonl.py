"""Our own format: one JSON object per document. It holds everything that a result does, except layout and tokens."""

import json
from collections.abc import Iterable, Mapping
from typing import IO, Any, TypeAlias, get_args

import orjson

from evidex.core.document import Document
from evidex.core.errors import EvidexError
from evidex.core.numerals import number, whole
from evidex.core.result import UNPLACED, Evidence, Labelled, Mention, Record, Result, Status

Json: TypeAlias = dict[str, Any]

VERSION = 1
_DIGITS = 6
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def result_to_json(result: Result) -> Json:
    document = result.document
    data: Json = {
        "format": VERSION,
        "id": document.id,
        "status": result.status,
        "lang": document.lang,
        "meta": dict(document.meta),
        "text": document.text,
        "sentences": list(result.sentences),
        "blocks": list(result.blocks),
        "mentions": [mention_to_json(mention) for mention in result.mentions],
        "records": [_record_to_json(record) for record in result.records],
    }
    if result.error is not None:
        data["error"] = result.error
    if result.labelled.types is not None:
        data["labelled"] = {"types": sorted(result.labelled.types)}
    if result.labelled.ranges is not None:
        data.setdefault("labelled", {})["ranges"] = list(result.labelled.ranges)
    return data


def mention_to_json(mention: Mention) -> Json:
    kind, start, end, text, value, confidence, subtype, entity, link, evidence, element, in_markup, extra = mention
    data = {
        "type": kind,
        "start": start,
        "end": end,
        "text": text,
        "value": value,
        "confidence": round(confidence, _DIGITS),
    }
    if subtype is not None:
        data["subtype"] = subtype
    if entity is not None:
        data["entity"] = entity
    if link is not None:
        data["link"] = link
    if evidence:
        data["evidence"] = _evidence_to_json(evidence)
    if element is not None:
        data["element"] = element
    if in_markup:
        data["in_markup"] = True
    if extra:
        data["extra"] = dict(extra)
    return data


def _record_to_json(record: Record) -> Json:
    data = {
        "id": record.id,
        "type": record.type,
        "confidence": round(record.confidence, _DIGITS),
        "slots": {slot: [mention_to_json(mention) for mention in fills] for slot, fills in record.slots.items()},
    }
    if record.subtype is not None:
        data["subtype"] = record.subtype
    if record.refers_to:
        data["refers_to"] = list(record.refers_to)
    if record.evidence:
        data["evidence"] = _evidence_to_json(record.evidence)
    if record.extra:
        data["extra"] = dict(record.extra)
    return data


def _evidence_to_json(evidence: Iterable[Evidence]) -> list[Json]:
    return [{"rule": rule, "weight": round(weight, _DIGITS), "holds": holds} for rule, weight, holds in evidence]


def json_line(data: Any) -> bytes:
    """One line of JSON Lines. Half of a surrogate pair, which UTF-8 cannot hold, is written as its JSON escape."""
    try:
        return orjson.dumps(data, option=orjson.OPT_APPEND_NEWLINE)
    except TypeError:
        return (_encode(data) + "\n").encode(errors="backslashreplace")


def write(results: Iterable[Result], stream: IO[bytes]) -> None:
    stream.writelines(json_line(result_to_json(result)) for result in results)


def result_from_json(data: Mapping[str, Any]) -> Result:
    """The inverse of `result_to_json`. Gold written by hand needs only `text`, and types and offsets in `mentions`."""
    if data.get("format", VERSION) != VERSION:
        raise EvidexError(f"This release reads result format {VERSION}, not {data['format']!r}", "Upgrade Evidex")
    status = data.get("status", "ok")
    if status not in get_args(Status):
        raise EvidexError(f"Unknown status {status!r}", f"Use one of: {', '.join(get_args(Status))}")
    text = data.get("text") or ""
    labelled = data.get("labelled") or {}
    types, ranges = labelled.get("types"), labelled.get("ranges")
    return Result(
        Document(text, str(data.get("id", "")), data.get("lang"), data.get("meta") or {}),
        [mention_from_json(mention, text) for mention in data.get("mentions") or ()],
        [_record_from_json(record, place, text) for place, record in enumerate(data.get("records") or ())],
        status,
        data.get("error"),
        [(start, end) for start, end in data.get("sentences") or ()],
        [(start, end) for start, end in data.get("blocks") or ()],
        Labelled(
            None if types is None else frozenset(types),
            None if ranges is None else [(start, end) for start, end in ranges],
        ),
    )


def mention_from_json(data: Mapping[str, Any], text: str) -> Mention:
    get = data.get
    start, end = (
        (whole(data["start"]), whole(data["end"])) if "start" in data or "text" not in data else (UNPLACED, UNPLACED)
    )
    return Mention(
        data["type"],
        start,
        end,
        data["text"] if "text" in data else text[start:end],
        get("value"),
        1.0 if get("confidence") is None else number(data["confidence"]),
        get("subtype"),
        get("entity"),
        get("link"),
        _evidence_from_json(data),
        get("element"),
        get("in_markup", False),
        get("extra"),
    )


def _record_from_json(data: Mapping[str, Any], place: int, text: str) -> Record:
    return Record(
        data.get("id", place),
        data["type"],
        {slot: [mention_from_json(mention, text) for mention in fills] for slot, fills in data["slots"].items()},
        float(data.get("confidence", 1.0)),
        data.get("subtype"),
        tuple(data.get("refers_to", ())),
        _evidence_from_json(data),
        data.get("extra"),
    )


def _evidence_from_json(data: Mapping[str, Any]) -> tuple[Evidence, ...]:
    return tuple(Evidence(**term) for term in data["evidence"]) if "evidence" in data else ()
