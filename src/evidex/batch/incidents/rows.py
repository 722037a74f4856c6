"""One row for each incident."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from evidex.batch.incidents.register import Register
from evidex.batch.incidents.reports import Incident
from evidex.formats.table import Table
from evidex.values.numbers import show_count

_MOST_WORDINGS = 5


def incident_table(register: Register, incidents: Iterable[Incident]) -> Table:
    kinds = [record for record in register.ontology.records.values() if record.merge]
    anchors = {slot for kind in kinds if kind.merge for slot in (kind.merge.place, kind.merge.time)}
    slots = {str(name): slot.tally for kind in kinds for name, slot in kind.slots.items() if name not in anchors}
    tallies, others = ([name for name, tally in slots.items() if tally == wanted] for wanted in (True, False))
    columns = ["incident", "type", "subtype", "time", "reported", "location", "country", "latitude", "longitude"]
    columns += [*tallies, *others, *(f"{slot}_wording" for slot in tallies)]
    columns += ["history", "refers_to", "confidence", "text", "languages", "sources"]
    rows = (_row(register, incident, tallies, others) for incident in incidents)
    return Table(columns, rows, {"incident": int, "latitude": float, "longitude": float, "confidence": float})


def _row(register: Register, incident: Incident, tallies: list[str], others: list[str]) -> list[Any]:
    kind, reports, place = register.type_of(incident), incident.reports, incident.place or {}
    histories = {slot: incident.history(slot) for slot in tallies}
    changes = [
        f"{report.published or 'undated'} {slot} {show_count(report.tolls[slot])}"
        for slot, history in histories.items()
        for report in history
    ]
    referred = {register.incident_of[key].id for r in reports for key in r.refers_to if key in register.incident_of}
    return [
        incident.id,
        kind,
        next((report.subtype for report in reports if report.type == kind and report.subtype), None),
        incident.time,
        min(filter(None, (report.published for report in reports)), default=None),
        *map(place.get, ("name", "country", "latitude", "longitude")),
        *(_short(history[-1].tolls[slot]) if history else None for slot, history in histories.items()),
        *(_commonest(text for report in reports for text in report.wordings.get(slot, ())) for slot in others),
        *(history[-1].wordings[slot] if history else [] for slot, history in histories.items()),
        sorted(changes) if any(report.published for report in reports) else [],
        list(map(str, sorted(referred))),
        round(max(report.confidence for report in reports), 2),
        next(report.text for report in reports if report.type == kind),
        sorted({report.lang for report in reports if report.lang}),
        list(dict.fromkeys(report.source for report in reports)),
    ]


def _short(toll: Mapping[str, Any]) -> int | str:
    return int(toll["count"]) if toll["qualifier"] == "exact" else show_count(toll)


def _commonest(texts: Iterable[str]) -> list[str]:
    return [text for text, _ in Counter(texts).most_common(_MOST_WORDINGS)]
