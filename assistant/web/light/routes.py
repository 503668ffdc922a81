"""The projector's page, and what it asks for."""

from flask import Blueprint, Response, abort, g, render_template

from assistant.errors import UserError
from assistant.game.commands import Notify
from assistant.language import Message, reader
from assistant.web.contract.light import Clicked, Drawn, Light, LightPage, Shape, Slide, VirtualLight
from assistant.web.contract.wire import body, reply
from assistant.web.room import Room


def light_state(room: Room) -> Light:
    if (virtual := room.projector) and g.role == "host":
        virtual.language = reader.get()  # it has no page of its own to ask
    on = room.settings.now.virtual_projector if virtual else None
    return Light(state=room.projecting.state, note=room.projecting.note, virtual=on)


def blueprint(room: Room) -> Blueprint:
    routes, projecting = Blueprint("light", __name__), room.projecting

    @routes.get("/light")
    def page() -> str:
        if g.role == "viewer":
            abort(403, Message("refused-viewer"))
        return render_template("light.html")

    # This poll waits, so that no mark reaches the table late. Only one page is kept waiting.
    @routes.post("/api/light/slide")
    def slide() -> Response:
        asked = body(Drawn)
        if not projecting.claim(asked.page, first=asked.drawn is None):
            return reply(Slide(number=None, shapes=()))
        drawn = -1 if asked.drawn is None else asked.drawn
        number, _, shapes = projecting.next_slide(drawn, asked.size, lambda: room.spotlight.chosen)
        sent = (Shape.model_construct(**shape._asdict()) for shape in shapes)
        answer = Slide(number=number, shapes=None if number == drawn else tuple(sent))
        return Response(answer.model_dump_json(), mimetype="application/json")

    @routes.post("/api/light/leave")
    def leave() -> Response:
        projecting.leave(body(LightPage).page)
        return reply()

    @routes.post("/api/light/align")
    def align() -> Response:
        projecting.projector.realign()
        return reply()

    @routes.post("/api/light/press")
    def press() -> Response:
        if not body(Clicked).forward:
            room.spotlight.set_count(room.session.now, "stopped")
            return reply()
        try:
            room.accessories.press()
        except UserError as error:  # the laptop's page tells of it, since this one is dark
            room.session.submit(Notify(error.text))
        return reply()

    @routes.post("/api/light/virtual")
    def virtual() -> Response:
        if not room.projector:
            raise UserError(Message("light-practice-only"))
        room.settings.change(virtual_projector=body(VirtualLight).on)
        return reply()

    return routes
