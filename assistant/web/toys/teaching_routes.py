"""Collections of taught toys. Teaching stores pictures, so only the laptop may do it."""

import cv2
from flask import Blueprint, Response, abort

from assistant.errors import UserError
from assistant.game.teaching.keeper import CollectionKeeper
from assistant.language import Message
from assistant.vision.capture.pictures import encode
from assistant.vision.detection.annotate import annotate
from assistant.web.contract.toys import Collection, DamagedCollection, Draft, Keyed, Tap, Teaching, Toys
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room

PROOF_WIDTH = 1280


def _described(keeper: CollectionKeeper, key: str) -> Collection | DamagedCollection:
    try:
        collection = (key == keeper.key and keeper.collection) or keeper.shelf.open(key)
    except UserError as error:
        return DamagedCollection(key=key, name=key, problem=error.text)
    index = collection.index
    return Collection(
        key=key,
        name=collection.title,
        lesson=index.has_lesson,
        tuned=collection.tuned_model.exists(),
        taps=tuple(
            Tap(picture=tap.picture, toy=tap.toy)
            for tap in index.taps
            if tap.picture not in collection.damaged
        ),
        damaged=len(collection.forgettable),
        toys=len(index.standing),
        corrections=len(index.corrections),
    )


def teaching_state(room: Room) -> Teaching:
    teacher = room.teacher
    under_way = bool(teacher.draft.pictures or (room.practice and room.practice.posing))
    return Teaching(
        changes=teacher.changes + teacher.keeper.changes,
        busy=teacher.busy,
        said=teacher.said,
        warning=teacher.keeper.warning,
        under_way=under_way,
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("teaching", __name__, url_prefix="/api/toys")
    teacher, keeper = room.teacher, room.teacher.keeper

    @routes.get("")
    @host_only
    def listing() -> Response:
        draft = teacher.draft
        found = tuple(map(len, draft.toys.values()))
        return reply(
            Toys(
                collections=tuple(_described(keeper, key) for key in keeper.shelf.listed()),
                in_use=keeper.key,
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
            abort(404, Message("teaching-no-proof"))
        picture = annotate(draft.pictures[-1].picture, list(draft.toys.values())[-1], None)
        shrink = min(1, PROOF_WIDTH / picture.shape[1])
        small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        return Response(encode(small), mimetype="image/jpeg")

    @routes.post("/show/<any(empty, standing, fallen):step>")
    @host_only
    def show(step: str) -> Response:
        teacher.show(step)
        return reply()

    @routes.post("/use")
    @host_only
    def use() -> Response:
        keeper.use(body(Keyed).key)
        return reply()

    @routes.post("/delete")
    @host_only
    def delete() -> Response:
        teacher.delete(body(Keyed).key or "")
        return reply()

    @routes.post("/<any(cancel, save, tune, uncorrect, discard):order>")
    @host_only
    def do(order: str) -> Response:
        orders = {
            "cancel": teacher.cancel,
            "save": teacher.save,
            "tune": teacher.tune,
            "uncorrect": room.learning.forget_corrections,
            "discard": keeper.forget_damaged,
        }
        orders[order]()
        return reply()

    return routes
