"""The battle report, and the records of named toys."""

from flask import Blueprint

from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    return Blueprint("story", __name__)
