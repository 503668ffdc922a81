"""Finding the strip of LEDs with the camera, or being told where it is."""

from flask import Blueprint, Response

from assistant.devices.strip_layout import Led
from assistant.geometry import Point
from assistant.web.contract.strip import LayingStrip, ShowingLed, StripState, TellingStrip
from assistant.web.contract.wire import body, reply
from assistant.web.room import Room


def strip_state(room: Room) -> StripState:
    placing = room.accessories.lighting.placing
    return StripState(
        leds=placing.leds,
        placed=placing.layout is not None,
        searching=placing.searching,
        can_search=placing.can_search,
        note=placing.note,
        practice=room.practice is not None and room.settings.now.practice_strip,
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("strip", __name__, url_prefix="/api/strip")
    placing = room.accessories.lighting.placing

    @routes.post("/<any(find, forget):order>")
    def obey(order: str) -> Response:
        {"find": placing.find, "forget": placing.forget}[order]()
        return reply()

    @routes.post("/show")
    def show() -> Response:
        placing.show(body(ShowingLed).led)
        return reply()

    @routes.post("/tell")
    def tell() -> Response:
        taps = body(TellingStrip).taps
        places = room.mapping()[0].to_table([tap.pixel for tap in taps]).round(1).tolist()
        placing.tell([Led(tap.led, Point(*at)) for tap, at in zip(taps, places, strict=True)])
        return reply()

    if room.practice:

        @routes.post("/practice")
        def lay() -> Response:
            room.settings.change(practice_strip=body(LayingStrip).on)
            return reply()

    return routes
