"""Many documents: workers, and writing what they find."""

from evidex.batch.output import Summary, extract_to
from evidex.batch.workers import Job, extract_all

__all__ = ["Job", "Summary", "extract_all", "extract_to"]
