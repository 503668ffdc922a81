"""Scenario files: reading them, the shelf of them, and making one of a table. `rules/core/` plays them."""
