"""Measuring the tracker on rendered games with exact truth, and fitting its weights to them."""
