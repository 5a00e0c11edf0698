"""The functions of libassegai(3) that the module calls."""
import ctypes
import os
import sys
from ctypes import CFUNCTYPE, POINTER, c_char, c_char_p, c_double, c_int, c_uint, c_void_p

TEXT, JSON, CSV, SVG, HTML = range(5)
ROLES = ["umpire", "player", "spectator", "solo"]
CANCEL = -1


class Failure(ctypes.Structure):
    """An assegai_error, whose layout will never change."""

    _fields_ = [("code", c_int), ("line", c_int), ("column", c_int), ("text", c_char * 500)]


Progress = CFUNCTYPE(c_int, c_void_p, c_double)

_USUAL_NAME = "libassegai.0.dylib" if sys.platform == "darwin" else "libassegai.so.0"
library = ctypes.CDLL(os.environ.get("ASSEGAI_LIBRARY") or _USUAL_NAME)

_FAILURE = POINTER(Failure)
_SIGNATURES: dict[str, tuple[type[c_void_p] | type[c_int] | None, list[type]]] = {
    "new": (c_void_p, [_FAILURE]),
    "free": (None, [c_void_p]),
    "seed": (c_int, [c_void_p, ctypes.c_uint64, _FAILURE]),
    "allow_files": (None, [c_void_p, c_int]),
    "on_progress": (None, [c_void_p, Progress, c_void_p]),
    "take_seat": (c_int, [c_void_p, c_int, c_char_p, c_char_p, _FAILURE]),
    "run": (c_void_p, [c_void_p, c_char_p, _FAILURE]),
    "battle_open": (c_void_p, [c_void_p, c_char_p, _FAILURE]),
    "result_from_error": (c_void_p, [_FAILURE, _FAILURE]),
    # Not c_char_p: ctypes would copy the text and lose the pointer, which must go to free(3).
    "result_render": (c_void_p, [c_void_p, c_int, c_uint, _FAILURE]),
    "result_free": (None, [c_void_p]),
}
for _name, (_returned, _taken) in _SIGNATURES.items():
    _function = getattr(library, "assegai_" + _name)
    _function.restype, _function.argtypes = _returned, _taken

_free = ctypes.CDLL(None).free
_free.restype, _free.argtypes = None, [c_void_p]


def take_text(pointer: int) -> str:
    """Frees it."""
    try:
        return ctypes.string_at(pointer).decode()
    finally:
        _free(pointer)
