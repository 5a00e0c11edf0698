"""Full Metal Assegai, by way of libassegai. assegai(6) has the commands, and
assegai-json(7) the keys of their replies.

>>> Game().run("odds volley line 12 breech-rifle at mass 20 spear range 8")["means"]["hits"]
"""
import html
import json
import math
import os
import signal
import threading
import time
import warnings
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from typing import Any

from ._library import CANCEL, CSV, HTML, JSON, ROLES, SVG, TEXT
from ._library import Failure, Progress, library, take_text

__all__ = ["Error", "Game", "Reply"]

_STOPPING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM)
_GLANCE_SECONDS = 0.02
_Seat = Sequence[Any]  # the arguments of take_seat
_ITS_OWN = ("the game's own seat",)


class Error(Exception):
    """A command that failed, and so changed nothing. `reply` has all of its keys."""

    def __init__(self, reply: Mapping[str, Any]) -> None:
        super().__init__(reply)
        self.reply = reply
        self.code: str = reply["code"]
        self.suggestions: list[str] = reply.get("suggestions", [])

    def __str__(self) -> str:
        return "\n  Try: ".join([self.reply["error"], *self.suggestions])


def _error_of(failure: Failure) -> Exception:
    result = library.assegai_result_from_error(failure, None)
    return Error(dict(Reply(result))) if result else MemoryError()


def _checked(function: Any, *arguments: object) -> int:
    """Calls a function whose last argument is an error, and returns its pointer."""
    failure = Failure()
    pointer: int | None = function(*arguments, failure)
    if pointer is None:
        raise _error_of(failure)
    return pointer


def _freed_with(owner: object, free: Any, pointer: int) -> weakref.finalize:
    """Not as Python exits, when another thread or an exit handler may still be using it."""
    finalizer = weakref.finalize(owner, free, pointer)
    finalizer.atexit = False
    return finalizer


def _encoded(text: str | bytes) -> bytes:
    data = text.encode(errors="replace") if isinstance(text, str) else text
    if b"\0" in data:
        raise Error({"error": "That holds a NUL character: take it out.", "code": "input"})
    return data


class Reply(Mapping[str, Any]):
    """A command's keys. It prints as at the prompt, and in a notebook may be a table or a chart."""

    def __init__(self, result: int) -> None:
        self._result = result
        _freed_with(self, library.assegai_result_free, result)
        self._keys: dict[str, Any] = json.loads(self._rendered(JSON))

    def __getitem__(self, key: str) -> Any:
        return self._keys[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __repr__(self) -> str:
        return self._rendered(TEXT).rstrip("\n")

    def __reduce__(self) -> tuple[type[dict[str, Any]], tuple[dict[str, Any]]]:
        """A copy, or a pickle, is a plain dict, since the library's result cannot go with it."""
        return dict, (self._keys,)

    def csv(self) -> str:
        """For odds, sweeps and sheets."""
        return self._rendered(CSV)

    def svg(self) -> str:
        """For odds, sweeps and maps."""
        return self._rendered(SVG)

    def html(self) -> str:
        """A whole page."""
        return self._rendered(HTML)

    def _rendered(self, view: int) -> str:
        return take_text(_checked(library.assegai_result_render, self._result, view, 0))

    def _repr_svg_(self) -> str | None:
        return self.svg() if "sweep" in self or "map" in self else None

    def _repr_html_(self) -> str | None:
        """In a frame, so that the page's styles stay its own."""
        if self._repr_svg_() or not ("tables" in self or "odds" in self):
            return None
        return (f'<iframe sandbox srcdoc="{html.escape(self.html())}" title="Assegai" '
                'style="width: 100%; height: 26em; border: 0; resize: vertical"></iframe>')


def _put_off_signals(until: ExitStack) -> list[int]:
    """ctypes would swallow what a handler raised in a callback, so handlers run as `until` closes.
    It returns the list to which signals are added as they come."""
    caught: list[int] = []
    if threading.current_thread() is not threading.main_thread():
        return caught
    handlers = {number: handler for number in _STOPPING
                if callable(handler := signal.getsignal(number))}
    later = until.enter_context(ExitStack())

    def put_off(number: int, frame: object) -> None:
        caught.append(number)
        later.callback(handlers[signal.Signals(number)], number, None)

    for number, handler in handlers.items():
        until.callback(signal.signal, number, handler)
        signal.signal(number, put_off)
    return caught


def _take_seat(context: int, role: str, side: str | None = None, player: str | None = None) -> None:
    if role not in ROLES:
        raise ValueError(f"A role is one of {', '.join(ROLES)}, and not {role}.")
    names = [name if name is None else _encoded(str(name)) for name in (side, player)]
    failure = Failure()
    if library.assegai_take_seat(context, ROLES.index(role), *names, failure):
        raise _error_of(failure)


class Game:
    """A battle, with its rules and dice. It is freed when it is dropped, or closed.

    `battle` is a file in which it is kept, as with `assegai --battle`; one that exists keeps its
    own dice, whatever the `seed`. Commands may name files only with `files`, so leave that off if
    the lines come from strangers."""

    def __init__(self, battle: str | os.PathLike[str] | None = None, *, seed: int | None = None,
                 files: bool = False) -> None:
        self._context = _checked(library.assegai_new)
        self._free = _freed_with(self, library.assegai_free, self._context)
        self._lock = threading.Lock()
        self._seat: _Seat = ("umpire",)
        library.assegai_allow_files(self._context, files)
        if seed is not None:
            if not 0 <= seed < 2 ** 64:
                raise ValueError(f"A seed is from 0 to {2 ** 64 - 1}, and not {seed}.")
            library.assegai_seed(self._context, seed, None)
        self.existed: bool = False
        if battle is not None:
            path = _encoded(os.fsencode(battle))
            opened = Reply(_checked(library.assegai_battle_open, self._context, path))
            self.existed = opened["existed"]
            for notice in opened.get("notices", []):
                warnings.warn(notice, stacklevel=2)

    def _use(self, until: ExitStack, seat: _Seat, timeout: float | None = None) -> int:
        """Holds the context, in that seat, until the stack closes."""
        caught = _put_off_signals(until)
        end = math.inf if timeout is None else time.monotonic() + timeout

        def must_stop(*progress: object) -> int:
            return CANCEL if caught or time.monotonic() > end else 0

        while not self._lock.acquire(timeout=_GLANCE_SECONDS):
            if must_stop():
                raise Error({"error": "The game is busy with another command: try again.",
                             "code": "cancelled"})
        until.callback(self._lock.release)
        if not self._free.alive:
            raise ValueError("This game has been closed.")
        _take_seat(self._context, *seat)
        self._on_progress = Progress(must_stop)
        library.assegai_on_progress(self._context, self._on_progress, None)
        return self._context

    def run(self, command: str | Mapping[str, Any], *, seat: str | _Seat = _ITS_OWN,
            timeout: float | None = None) -> Reply:
        """One line, or a request as in assegai_run(3). `seat` is for this command alone: a role, or
        the arguments of `take_seat`. After `timeout` seconds, which include any wait for another
        thread, long work is stopped as by Ctrl-C: the computer keeps what it has played, and all
        else fails with the code "cancelled"."""
        if not seat:
            raise ValueError('That is no seat. For a stranger, give "spectator".')
        line = _encoded(command if isinstance(command, str) else json.dumps(dict(command)))
        words = (seat,) if isinstance(seat, str) else seat
        with ExitStack() as stack:
            context = self._use(stack, self._seat if seat is _ITS_OWN else words, timeout)
            reply = Reply(_checked(library.assegai_run, context, line))
        return reply

    def take_seat(self, role: str, side: str | None = None, player: str | None = None) -> None:
        """Later commands are for this seat, unless they name one; see assegai_take_seat(3)."""
        with ExitStack() as stack:
            self._use(stack, (role, side, player))
            self._seat = role, side, player

    def close(self) -> None:
        """Lets go of its battle file, once any command in hand is done."""
        with self._lock:
            self._free()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
