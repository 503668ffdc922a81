"""Recording clips of the table, and fetching or deleting them. Only the laptop may."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from flask import Blueprint, Response, request

from assistant.vision.capture import clips
from assistant.web.contract.base import Named
from assistant.web.contract.camera import Clip, Clips
from assistant.web.contract.wire import body, reply
from assistant.web.guards import host_only
from assistant.web.room import Room


class _Pipe(io.BytesIO):
    """`zipfile` never goes back over what it has written to a file that cannot tell its place."""

    def tell(self) -> int:
        raise io.UnsupportedOperation

    def drain(self) -> bytes:
        content = self.getvalue()
        self.truncate(self.seek(0))
        return content


def _zipped(paths: Sequence[Path]) -> Iterator[bytes]:
    """In pieces, since a clip is too large for memory, and is most wanted off the disk when that is full."""
    pipe = _Pipe()
    # Some programs can unpack a streamed file only if it is deflated. At level 0 that costs nothing.
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED, compresslevel=0) as archive:
        for path in paths:
            with path.open("rb") as file, archive.open(path.name, "w") as member:
                while piece := file.read(1_000_000):
                    member.write(piece)
                    yield pipe.drain()
    yield pipe.drain()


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
        response = Response(_zipped(clip.files), mimetype="application/zip")
        response.headers.set("Content-Disposition", "attachment", filename=f"{clip.video.stem}.zip")
        return response

    return routes
