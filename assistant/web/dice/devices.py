"""Finding, choosing and testing the tower and the strip."""

from flask import Blueprint, Response

from assistant.devices import ports
from assistant.devices.addresses import NONE, TOWER
from assistant.devices.link import Link
from assistant.devices.output import Output
from assistant.errors import UserError
from assistant.game.hardware.connections import Role
from assistant.game.hardware.rolling import told_of_test
from assistant.language import Message, Text
from assistant.web.contract.devices import (
    Address,
    Devices,
    GateAngles,
    LedCount,
    Ports,
    SerialPort,
    Strip,
    Tower,
)
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room


def _is_old(link: Output | None) -> bool:
    return isinstance(link, Link) and link.is_old


def _found(link: Output | None, room: Room) -> Text:
    if link is None or link.problem:
        return ""
    return link.parts if room.practice else Message("device-found", name=link.name, parts=link.parts)


def devices_state(room: Room) -> Devices:
    """It names ports and addresses, so it is only for the laptop."""
    connections, tried = room.accessories.connections, room.accessories.test_drop
    tower, strip = connections.tower, connections.chosen_strip
    stage = strip.test_stage if strip else None
    return Devices(
        faults=tuple(
            Message("device-fault", role=role, fault=fault) for role, fault in connections.faults.items()
        ),
        tower=Tower(
            address=connections.address("tower"),
            problem=tower.problem if tower else "",
            found=_found(tower, room),
            old_firmware=_is_old(tower),
            gate=bool(tower and tower.has_gate),
            angles=tower.angles if tower else None,
            test=told_of_test(tried) if tried else "",
        ),
        strip=Strip(
            address=connections.address("strip") if strip else NONE,
            problem=strip.problem if strip else "",
            found=_found(strip, room),
            old_firmware=_is_old(strip),
            leds=(strip.led_count or strip.leds) if strip else 0,
            brightness=room.settings.now.brightness,
            test=Message("device-test-stage", stage=stage) if stage else "",
        ),
    )


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("devices", __name__, url_prefix="/api/devices")
    accessories, connections = room.accessories, room.accessories.connections

    @routes.get("/ports")
    @host_only
    def serial_ports() -> Response:
        """Listing them opens none. Those that may be a board come first."""
        found = [] if room.practice else sorted(ports.listed(), key=lambda port: not port.maker)
        return reply(
            Ports(tuple(SerialPort(name=port.name, kind=port.maker or port.description) for port in found))
        )

    @routes.post("/<any(tower, strip):role>")
    @host_only
    def choose(role: Role) -> Response:
        address = body(Address).address
        if room.practice and not (role == "strip" and address in (NONE, TOWER)):
            raise UserError(Message("device-practice-only"))
        accessories.choose(role, address)
        return reply()

    @routes.post("/leds")
    @host_only
    def count_leds() -> Response:
        connections.set_led_count(body(LedCount).count)
        return reply()

    @routes.post("/angles")
    @host_only
    def set_angles() -> Response:
        asked = body(GateAngles)
        accessories.set_angles((asked.closed, asked.open))
        return reply()

    @routes.post("/test/<any(tower, strip):role>")
    @host_only
    def test(role: Role) -> Response:
        if role == "tower":
            accessories.test_tower()
        elif (strip := connections.chosen_strip) and strip.leds:
            strip.test()
        else:
            raise UserError(Message("device-no-strip"))
        return reply()

    return routes
