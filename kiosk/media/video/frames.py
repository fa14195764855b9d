"""The process that decodes a film while it is on screen. Asked for a moment, it answers with a frame."""

import struct
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

from kiosk.media.ffmpeg import filtered, open_container, start_of
from kiosk.media.video.check import EXPORT, length_of, picture_stream

REQUEST = struct.Struct("dII")  # the moment, and the width and height to fit
RESPONSE = struct.Struct("ddII")  # the film's length; the frame's moment, width and height. Then its RGBA

_MOST_DECODE_SECONDS = 0.2  # seconds of decoding, after which a late frame is better than none
_JITTER = 0.2  # seconds by which a request may go back, and get the same frame
_FAR_BEHIND = 15  # packets
_UNSPECIFIED, _BT709 = 2, 1  # colour spaces


def serve_frames(path: Path) -> None:
    """Ends when its input closes. A size of zero means that the previous frame is unchanged."""
    with open_container(path, EXPORT) as container:
        decoder, sent = _Decoder(path, container), None
        while request := sys.stdin.buffer.read(REQUEST.size):
            moment, *box = REQUEST.unpack(request)
            frame, width, height, pixels = decoder.at(moment), 0, 0, b""
            if sent != (frame.pts, box):
                sent, (width, height, pixels) = (frame.pts, box), decoder.fitted(frame, *box)
            header = RESPONSE.pack(decoder.seconds, decoder.time(frame), width, height)
            sys.stdout.buffer.writelines((header, pixels))
            sys.stdout.buffer.flush()


class _Decoder:
    """Frames that are late are never converted; if it falls far behind, it skips to a key frame."""

    def __init__(self, path: Path, container: Any) -> None:
        self._container, self._stream = container, picture_stream(path, container)
        self._stream.thread_type = "AUTO"
        self._start, self.seconds = start_of(container), length_of(container)
        self._packets = container.demux(self._stream)
        self._unread: deque[Any] = deque()
        self._frames: deque[Any] = deque()  # the present one first
        self._moment = 0.0

    def time(self, part: Any) -> float:
        """Of a frame or a packet."""
        return float((part.pts or 0) * self._stream.time_base) - self._start

    def at(self, moment: float) -> Any:
        if not self._moment - _JITTER <= moment <= self._moment + 10:
            self._container.seek(round((moment + self._start) * 1e6))
            self._packets, self._unread, self._frames = self._container.demux(self._stream), deque(), deque()
        self._moment, until = moment, monotonic() + _MOST_DECODE_SECONDS
        self._skip_ahead(moment)
        while True:
            while len(self._frames) > 1 and self.time(self._frames[1]) <= moment:
                self._frames.popleft()
            if len(self._frames) > 1 or (self._frames and monotonic() > until) or not self._decode():
                return self._frames[0]

    def fitted(self, frame: Any, width: int, height: int) -> tuple[int, int, bytes]:
        matrix = frame.side_data.get("DISPLAYMATRIX")  # how a phone was held, and whether it mirrored
        x_to_x, x_to_y, _, y_to_x, y_to_y = struct.unpack_from("5i", matrix) if matrix else (1, 0, 0, 0, 1)
        is_on_side = abs(x_to_y) > abs(x_to_x)
        box = (height, width) if is_on_side else (width, height)
        across = frame.width * float(self._stream.sample_aspect_ratio or 1)
        scale = min(box[0] / across, box[1] / frame.height)
        size = max(2, round(across * scale)), max(2, round(frame.height * scale))
        if frame.colorspace == _UNSPECIFIED and frame.height >= 720:  # as browsers take it
            frame.colorspace = _BT709
        if frame.interlaced_frame:
            source = f"buffer=video_size={frame.width}x{frame.height}:pix_fmt={frame.format.name}:time_base=1"
            [frame] = filtered(source, [frame], "field")
        rows = frame.reformat(*size, "rgba").to_ndarray()
        if is_on_side:
            rows = rows.swapaxes(0, 1)
        if (y_to_x if is_on_side else x_to_x) < 0:
            rows = rows[:, ::-1]
        if (x_to_y if is_on_side else y_to_y) < 0:
            rows = rows[::-1]
        return rows.shape[1], rows.shape[0], rows.tobytes()

    def _skip_ahead(self, moment: float) -> None:
        while not self._unread or self.time(self._unread[-1]) <= moment:
            if (packet := next(self._packets, None)) is None:
                break
            if packet.is_keyframe and self.time(packet) <= moment and len(self._unread) > _FAR_BEHIND:
                self._unread.clear()
                self._stream.codec_context.flush_buffers()
            self._unread.append(packet)

    def _decode(self) -> bool:
        import av

        packet = self._unread.popleft() if self._unread else next(self._packets, None)
        if packet is not None:
            with suppress(av.FFmpegError):  # one bad frame need not end the film
                self._frames.extend(packet.decode())
        return packet is not None
