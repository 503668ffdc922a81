"""Choosing, loading and saving scenarios."""
