"""Choosing and calibrating a camera, and its pictures."""
