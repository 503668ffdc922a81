"""Recording clips of the table, and fetching or deleting them. Only the laptop may."""

import tempfile
import zipfile

from flask import Blueprint, Response, request, send_file

from assistant.errors import UserError
from assistant.vision.capture import clips
from assistant.web.contract.base import Named
from assistant.web.contract.camera import Clip, Clips
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room


def blueprint(room: Room) -> Blueprint:
    routes = Blueprint("clips", __name__, url_prefix="/api/clips")
    recorder = room.recorder

    @routes.get("")
    @host_only
    def listing() -> Response:
        kept = (Clip(name=clip.video.name, mb=clip.video.stat().st_size / 1e6) for clip in recorder.clips())
        return reply(
            Clips(
                clips=tuple(kept),
                folder=str(recorder.folder),
                most_seconds=clips.MOST_SECONDS,
                most_mb=clips.MOST_MB,
                notice=recorder.notice,
            )
        )

    @routes.post("/start")
    @host_only
    def start() -> Response:
        recorder.start()
        return reply()

    @routes.post("/stop")
    @host_only
    def stop() -> Response:
        recorder.stop()
        return reply()

    @routes.post("/delete")
    @host_only
    def delete() -> Response:
        recorder.delete(body(Named).name)
        return reply()

    @routes.get("/download")
    @host_only
    def download() -> Response:
        clip = recorder.named(request.args.get("name", ""))
        try:
            # Too large for memory. The file has no name, and goes when the server closes it.
            bundle = tempfile.TemporaryFile(dir=recorder.folder)  # noqa: SIM115
            with zipfile.ZipFile(bundle, "w", strict_timestamps=False) as archive:
                for path in clip.files:
                    archive.write(path, path.name)
        except OSError as error:
            raise UserError(f"{clip.video}: cannot be packed ({error.strerror})") from error
        bundle.seek(0)
        return send_file(bundle, as_attachment=True, download_name=f"{clip.video.stem}.zip")

    return routes
