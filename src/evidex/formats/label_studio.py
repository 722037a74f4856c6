"""Label Studio's tasks: the full JSON export, JSON-MIN, and tasks with predictions."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import IO, Any

from evidex.core.numerals import whole
from evidex.core.result import Labelled, Mention, Result
from evidex.formats.jsonl import json_line
from evidex.formats.names import UNTYPED
from evidex.formats.objects import Item
from evidex.formats.repair import Repairs
from evidex.formats.standoff import Numbered, relation_records

_UNTYPED_RELATION = "relation"


def recognises(data: Mapping[str, Any]) -> bool:
    return isinstance(data.get("data"), dict) or "annotation_id" in data or bool(_span_keys(data))


def _span_keys(data: Mapping[str, Any]) -> list[str]:
    """JSON-MIN lists spans under whatever name the project gave its control."""
    lists = ((key, value[0]) for key, value in data.items() if isinstance(value, list) and value)
    return [key for key, first in lists if isinstance(first, dict) and {"start", "labels"} <= first.keys()]


def read(item: Item, repairs: Repairs) -> Result:
    """A task that nobody has labelled, or that was skipped, is marked as labelled nowhere."""
    data = item.data
    if isinstance(data.get("data"), dict):
        fields, used, regions = data["data"], [], _chosen_regions(data)
    else:
        fields, used = data, _span_keys(data)
        regions = [{"value": value} for key in used for value in data[key]]
    spans = [region for region in regions or () if "start" in region.get("value", {}) and _is_span(region["value"])]
    text_key = _text_key(fields, [region["value"] for region in spans])
    document = item.document(fields[text_key], [text_key, *used], fields)
    typed = [(region, kind) for region in spans for kind in region["value"].get("labels") or [UNTYPED]]
    placed = item.place(document.text, [_mention(region, kind, document.text) for region, kind in typed], repairs)
    by_id = {region.get("id"): mention for (region, _), mention in zip(typed, placed, strict=True)}
    relations = [
        (kind, *(region[end] for end in ("from_id", "to_id")[:: -1 if region.get("direction") == "left" else 1]))
        for region in regions or ()
        if region.get("type") == "relation"
        for kind in region.get("labels") or [_UNTYPED_RELATION]
    ]
    labelled = Labelled(ranges=[] if regions is None else None)
    return Result(document, [*filter(None, placed)], relation_records(relations, by_id), labelled=labelled)


def _is_span(value: Mapping[str, Any]) -> bool:
    """A choice or a note about a region repeats the region's offsets."""
    return "labels" in value or (value.keys() <= {"start", "end", "text"} and isinstance(value.get("text", ""), str))


def _chosen_regions(task: Mapping[str, Any]) -> list[dict[str, Any]] | None:
    """Those of the annotation marked as ground truth, else of the last one, else of the last prediction."""
    given = task.get("annotations") or task.get("completions") or task.get("predictions") or ()
    done = [annotation for annotation in given if not annotation.get("was_cancelled")]
    chosen = [annotation for annotation in done if annotation.get("ground_truth")] or done
    return list(chosen[-1]["result"]) if chosen else None


def _text_key(fields: Mapping[str, Any], spans: list[dict[str, Any]]) -> str:
    """An export does not say which field was shown. It is the one that the spans fit, or else `text` or the longest."""

    def likelihood(key: str) -> tuple[int, int, bool, int]:
        fitting = sum(fields[key][whole(span["start"]) : whole(span["end"])] == span.get("text") for span in spans)
        return fitting, sum((span.get("text") or "") in fields[key] for span in spans), key == "text", len(fields[key])

    return max((key for key, value in fields.items() if isinstance(value, str)), key=likelihood, default="text")


def _mention(region: Mapping[str, Any], kind: str, text: str) -> Mention:
    value = region["value"]
    quoted = value.get("text") or ""
    # Label Studio spells a line break inside a span as backslash and n.
    if "\\n" in quoted and quoted not in text:
        quoted = quoted.replace("\\n", "\n")
    score = region.get("score")
    return Mention(kind, whole(value["start"]), whole(value["end"]), quoted, confidence=1.0 if score is None else score)


def write(results: Iterable[Result], stream: IO[bytes], lost: Counter[str]) -> None:
    """Tasks for a project with `<Labels name="label" toName="text">`. A system's answers become predictions."""
    stream.write(b"[\n")
    for place, result in enumerate(results):
        numbered = Numbered(result)
        regions: list[dict[str, Any]] = [
            {
                "id": f"m{number}",
                "from_name": "label",
                "to_name": "text",
                "type": "labels",
                "value": {"start": m.start, "end": m.end, "text": m.text, "labels": [m.type]},
                **({"score": m.confidence} if m.confidence < 1 else {}),
            }
            for number, m in enumerate(numbered.mentions)
        ]
        is_predicted = any("score" in region for region in regions)
        regions += [
            {"type": "relation", "from_id": f"m{source}", "to_id": f"m{target}", "direction": "right", "labels": [kind]}
            for kind, source, target in numbered.relations(result.records, lost)
        ]
        data = {**result.meta, "id": result.id, "text": result.text, **({"lang": result.lang} if result.lang else {})}
        task: dict[str, Any] = {"data": data}
        if regions or result.labelled.ranges != []:
            task["predictions" if is_predicted else "annotations"] = [{"result": regions}]
        stream.write(b"," * bool(place) + json_line(task))
    stream.write(b"]\n")
