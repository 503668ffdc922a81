"""Army lists, and matching one to the toys."""

from flask import Blueprint

from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    return Blueprint("lists", __name__)
