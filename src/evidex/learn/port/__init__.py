"""Carrying a tagger or a labelled corpus into another language, by way of translations."""

from evidex.learn.port.files import project_files
from evidex.learn.port.losses import Stage, estimated, measured
from evidex.learn.port.porting import Gold, Projected, port, project
from evidex.learn.port.projection import OUTCOMES
from evidex.learn.port.report import write_report
from evidex.learn.port.source import is_corpus

__all__ = [
    "OUTCOMES",
    "Gold",
    "Projected",
    "Stage",
    "estimated",
    "is_corpus",
    "measured",
    "port",
    "project",
    "project_files",
    "write_report",
]
