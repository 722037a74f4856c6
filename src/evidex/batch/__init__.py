"""Many documents: workers, resuming, clusters, and writing what is found."""

from evidex.batch.extraction import Job
from evidex.batch.output import Summary, extract_all, extract_frame, extract_to

__all__ = ["Job", "Summary", "extract_all", "extract_frame", "extract_to"]
