"""Collections of taught toys. Teaching stores whole pictures, so only the laptop may do it."""

import cv2
from flask import Blueprint, Response, abort

from assistant.errors import UserError
from assistant.game.teaching.teacher import Teacher
from assistant.vision.capture.pictures import encode
from assistant.vision.detection.annotate import annotate
from assistant.web.contract.base import Named
from assistant.web.contract.toys import Collection, DamagedCollection, Draft, Keyed, Tap, Teaching, Toys
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room

PROOF_WIDTH = 1280


def _described(teacher: Teacher, key: str) -> Collection | DamagedCollection:
    try:
        collection = teacher.shelf.open(key)
    except UserError as error:
        return DamagedCollection(key=key, name=key, problem=str(error))
    index = collection.index
    return Collection(
        key=key,
        name=index.name,
        lesson=index.has_lesson,
        tuned=collection.tuned_model.exists(),
        taps=tuple(Tap(picture=tap.picture, toy=tap.toy) for tap in index.taps),
        toys=len(index.standing),
        corrections=len(index.corrections),
    )


def teaching_state(room: Room) -> Teaching:
    teacher = room.teacher
    under_way = bool(teacher.draft.pictures or (room.practice and room.practice.posing))
    return Teaching(changes=teacher.changes, busy=teacher.busy, said=teacher.said, under_way=under_way)


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("teaching", __name__, url_prefix="/api/toys")
    teacher = room.teacher

    @routes.get("")
    @host_only
    def listing() -> Response:
        draft = teacher.draft
        found = tuple(map(len, draft.toys.values()))
        return reply(
            Toys(
                collections=tuple(_described(teacher, key) for key in teacher.shelf.listed()),
                in_use=teacher.key,
                can_tune=teacher.tuner is not None,
                draft=Draft(taken=len(draft.pictures), found=found, takes=draft.takes),
                refusal=teacher.refusal,
            )
        )

    @routes.get("/proof.jpg")
    @host_only
    def proof() -> Response:
        """The last step's picture, with a box round each toy that was found."""
        draft = teacher.draft
        if not draft.toys:
            abort(404, "No toys have been shown yet.")
        picture = annotate(draft.pictures[-1], list(draft.toys.values())[-1], None)
        shrink = min(1, PROOF_WIDTH / picture.shape[1])
        small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        return Response(encode(small), mimetype="image/jpeg")

    @routes.post("/show/<any(empty, standing, fallen):step>")
    @host_only
    def show(step: str) -> Response:
        teacher.show(step)
        return reply()

    @routes.post("/save")
    @host_only
    def save() -> Response:
        teacher.save(body(Named).name)
        return reply()

    @routes.post("/use")
    @host_only
    def use() -> Response:
        teacher.use(body(Keyed).key)
        return reply()

    @routes.post("/delete")
    @host_only
    def delete() -> Response:
        teacher.delete(body(Keyed).key or "")
        return reply()

    @routes.post("/<any(cancel, table, tune, uncorrect):order>")
    @host_only
    def do(order: str) -> Response:
        orders = {"cancel": teacher.cancel, "table": teacher.show_table_again, "tune": teacher.tune}
        orders.get(order, room.learning.forget_corrections)()
        return reply()

    return routes
