"""Incidents across a feed: the records of many documents, grouped by type, place and time."""

from evidex.batch.incidents.register import Register
from evidex.batch.incidents.reports import Incident, Report
from evidex.batch.incidents.rows import incident_table

__all__ = ["Incident", "Register", "Report", "incident_table"]
