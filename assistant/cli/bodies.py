"""Reading a request's body to its end, but keeping it only if it is within a limit.

Left alone, both servers hang up on a body that is too large, and a client that is still sending then sees
a reset in place of the answer. Here the app is told the true length, and refuses it in its own words.
A client that sends `Expect: 100-continue` need not wait for the reply, so its body is read too.
"""

import errno
import io

from cheroot.wsgi import Gateway_10
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.receiver import ChunkedReceiver, FixedStreamReceiver
from waitress.utilities import BadRequest

from assistant.web.guards import MAX_UPLOAD_MB
from assistant.web.sender_routes import MAX_FRAME_MB

LONGEST_CHUNK_LINE = 65_536
# Pictures never touch the disk. A game, once it is known to be within the limit, may wait there.
SPOOLED_PATH, SPOOLED_BYTES = "/api/games/import", 1_000_000


class _Body(OverflowableBuffer):
    """Counts every byte, and holds none once it is known to be too large."""

    def __init__(self, limit_mb: int, declared: int, spooled: bool = False) -> None:
        self._limit, self._declared, self._count = limit_mb * 1_000_000, declared, 0
        super().__init__(SPOOLED_BYTES if spooled else self._limit + 1)  # beyond this it overflows to disk

    def __len__(self) -> int:
        return self._count

    @property
    def _too_large(self) -> bool:
        return max(self._declared, self._count) > self._limit

    def append(self, s: bytes) -> None:
        self._count += len(s)
        if self._too_large:
            self.close()
        else:
            super().append(s)

    def getfile(self) -> io.BytesIO:
        return io.BytesIO() if self._too_large else super().getfile()


class _Chunks(ChunkedReceiver):
    def received(self, s: bytes) -> int:
        """The lines between chunks are kept whole, so they need a limit of their own."""
        used = super().received(s)
        if len(self.control_line) + len(self.trailer) > LONGEST_CHUNK_LINE:
            self.error = BadRequest("A line between chunks is too long")
        return used


def _receiver(
    limit_mb: int, chunked: bool, declared: int, spooled: bool = False
) -> ChunkedReceiver | FixedStreamReceiver | None:
    if chunked:
        return _Chunks(_Body(limit_mb, 0))
    return FixedStreamReceiver(declared, _Body(limit_mb, declared, spooled)) if declared > 0 else None


class _UploadParser(HTTPRequestParser):
    path: str

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        self.body_rcv = _receiver(MAX_UPLOAD_MB, self.chunked, self.content_length, self.path == SPOOLED_PATH)


class UploadChannel(HTTPChannel):
    """For Waitress."""

    parser_class = _UploadParser


class FrameGateway(Gateway_10):
    """For Cheroot, whose own readers hold a whole chunk, or all of an unwanted body, in memory."""

    def respond(self) -> None:
        request = self.req
        declared = int(self.env.get("CONTENT_LENGTH", 0))
        receiver = _receiver(MAX_FRAME_MB, request.chunked_read, declared)
        if receiver is not None:
            stream = request.conn.rfile
            # Peeking leaves the next request on the connection unread.
            while not (receiver.completed or receiver.error):
                if not (data := stream.peek(1)):
                    raise ConnectionResetError(errno.ECONNRESET, "the client has gone")  # closed quietly
                stream.read(receiver.received(data))
            if receiver.error:
                request.close_connection = request.sent_headers = True
                request.simple_response("400 Bad Request", receiver.error.body)
                return
            request.rfile = receiver.getfile()  # or Cheroot would wait for the body again
            self.env.pop("HTTP_TRANSFER_ENCODING", None)
            self.env |= {"wsgi.input": request.rfile, "CONTENT_LENGTH": str(len(receiver))}
        super().respond()
