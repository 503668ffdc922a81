"""Frames in, snapshots out. Knows no rules."""
