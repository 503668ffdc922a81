"""The laptop's own voice."""
