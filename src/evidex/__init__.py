"""Evidex turns web pages and text into tables, and shows the evidence for every value."""
