"""PipeWire's parameters, in its binary "pod" format. The numbers are from the spa/ headers."""

import struct
from dataclasses import dataclass

import cv2

from surtitle.platforms.capture.latest_frame import FRAMES_A_SECOND

PARAM_FORMAT = 4
META_VIDEO_CROP = 2
_PARAM_ENUM_FORMAT, _PARAM_BUFFERS, _PARAM_META = 3, 5, 6
_ID, _INT, _RECTANGLE, _FRACTION, _OBJECT, _CHOICE = 3, 4, 10, 11, 15, 19
_RANGE, _ENUM, _FLAGS = 1, 3, 4
_OBJECT_FORMAT, _OBJECT_BUFFERS, _OBJECT_META = 0x40003, 0x40004, 0x40005
_MEDIA_TYPE, _MEDIA_SUBTYPE, _VIDEO, _RAW = 1, 2, 2, 1
_VIDEO_FORMAT, _VIDEO_SIZE, _VIDEO_FRAMERATE, _VIDEO_MAX_FRAMERATE = 0x20001, 0x20003, 0x20004, 0x20005
_BUFFERS_SIZE, _BUFFERS_DATA_TYPE, _META_TYPE, _META_SIZE = 3, 6, 1, 2
_MEM_PTR, _MEM_FD = 1, 2
_RGBX, _BGRX, _RGBA, _BGRA = 7, 8, 11, 12
_TO_BGR = {_BGRX: cv2.COLOR_BGRA2BGR, _BGRA: cv2.COLOR_BGRA2BGR, _RGBX: cv2.COLOR_RGBA2BGR, _RGBA: cv2.COLOR_RGBA2BGR}
_LONGEST_SIDE = 16384


@dataclass(frozen=True)
class VideoFormat:
    width: int
    height: int
    to_bgr: int
    """OpenCV's code for the conversion."""


def formats_we_take() -> bytes:
    """Naming no modifier makes the compositor send plain memory, and not GPU buffers."""
    properties = {
        _MEDIA_TYPE: _pod(_ID, _VIDEO),
        _MEDIA_SUBTYPE: _pod(_ID, _RAW),
        _VIDEO_FORMAT: _choice(_ENUM, _ID, (_BGRX,), *((each,) for each in _TO_BGR)),
        _VIDEO_SIZE: _choice(_RANGE, _RECTANGLE, (1920, 1080), (1, 1), (_LONGEST_SIDE, _LONGEST_SIDE)),
        _VIDEO_FRAMERATE: _choice(_RANGE, _FRACTION, (0, 1), (0, 1), (1000, 1)),
        _VIDEO_MAX_FRAMERATE: _choice(_RANGE, _FRACTION, (FRAMES_A_SECOND, 1), (0, 1), (FRAMES_A_SECOND, 1)),
    }
    return _object(_OBJECT_FORMAT, _PARAM_ENUM_FORMAT, properties)


def buffers_we_take(video: VideoFormat) -> list[bytes]:
    """With the crop, because GNOME sends a window in a buffer of the size of its screen."""
    memory = {
        _BUFFERS_SIZE: _choice(_RANGE, _INT, (4 * video.width * video.height,), (1,), (2**31 - 1,)),
        _BUFFERS_DATA_TYPE: _choice(_FLAGS, _INT, (1 << _MEM_PTR | 1 << _MEM_FD,)),
    }
    crop = {_META_TYPE: _pod(_ID, META_VIDEO_CROP), _META_SIZE: _pod(_INT, 16)}
    return [_object(_OBJECT_BUFFERS, _PARAM_BUFFERS, memory), _object(_OBJECT_META, _PARAM_META, crop)]


def parse_format(pod: bytes) -> VideoFormat:
    starts, offset = {}, 16
    while offset < len(pod):
        key, _, size, kind = struct.unpack_from("=4I", pod, offset)
        # A settled value may still be wrapped in a choice, where it comes first.
        starts[key] = offset + (32 if kind == _CHOICE else 16)
        offset += 16 + size + -size % 8
    width, height = struct.unpack_from("=2I", pod, starts[_VIDEO_SIZE])
    return VideoFormat(width, height, _TO_BGR[struct.unpack_from("=I", pod, starts[_VIDEO_FORMAT])[0]])


def _pod(kind: int, *words: int, rest: bytes = b"") -> bytes:
    body = struct.pack(f"={len(words)}I", *words) + rest
    return struct.pack("=2I", len(body), kind) + body + bytes(-len(body) % 8)


def _choice(choice: int, kind: int, *values: tuple[int, ...]) -> bytes:
    """The first value is the preferred one."""
    return _pod(_CHOICE, choice, 0, 4 * len(values[0]), kind, *(word for value in values for word in value))


def _object(kind: int, parameter: int, properties: dict[int, bytes]) -> bytes:
    rest = b"".join(struct.pack("=2I", key, 0) + value for key, value in properties.items())
    return _pod(_OBJECT, kind, parameter, rest=rest)
