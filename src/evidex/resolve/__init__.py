"""From weighed candidates to the best consistent reading: mentions, their entities, and records."""
