"""Frozen data types, errors and file plumbing that every other layer shares."""
