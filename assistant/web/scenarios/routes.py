"""Choosing, loading and saving scenarios."""

from flask import Blueprint

from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    return Blueprint("scenarios", __name__)
