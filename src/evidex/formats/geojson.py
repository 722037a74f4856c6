"""A table with `latitude` and `longitude` columns as a GeoJSON feature collection (RFC 7946)."""

from evidex.core.files import PathLike, writing
from evidex.formats.jsonl import json_line
from evidex.formats.table import Table

SUFFIX = ".geojson"


def write_geojson(table: Table, path: PathLike) -> None:
    """A row without coordinates is kept, as a feature with no geometry. The first column is each feature's id."""
    with writing(path) as stream:
        stream.write(b'{"type":"FeatureCollection","features":[\n')
        for number, row in enumerate(table.rows):
            properties = dict(zip(table.columns, row, strict=True))
            position = [properties.pop("longitude"), properties.pop("latitude")]
            geometry = None if None in position else {"type": "Point", "coordinates": position}
            feature = {"type": "Feature", "id": row[0], "geometry": geometry, "properties": properties}
            stream.write(b"," * bool(number) + json_line(feature))
        stream.write(b"]}\n")
