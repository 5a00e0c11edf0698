#!/usr/bin/python3
"""Runs commands through ctypes, and reads their results as JSON."""
import ctypes
import json
from ctypes import POINTER, c_char, c_char_p, c_int, c_uint, c_void_p
from typing import Any

ASSEGAI_JSON = 1


class Error(ctypes.Structure):
    """An assegai_error, whose layout will never change."""

    _fields_ = [("code", c_int), ("line", c_int), ("column", c_int), ("text", c_char * 500)]


class AssegaiError(Exception):
    """Carries the library's sentence for the player."""


library = ctypes.CDLL("libassegai.so.0")
library.assegai_new.argtypes = [POINTER(Error)]
library.assegai_new.restype = c_void_p
library.assegai_free.argtypes = [c_void_p]
library.assegai_free.restype = None
library.assegai_run.argtypes = [c_void_p, c_char_p, POINTER(Error)]
library.assegai_run.restype = c_void_p
library.assegai_result_free.argtypes = [c_void_p]
library.assegai_result_free.restype = None
library.assegai_result_render.argtypes = [c_void_p, c_int, c_uint, POINTER(Error)]
# Not c_char_p: ctypes would copy the text and lose the pointer, which must go to free(3).
library.assegai_result_render.restype = c_void_p

free = ctypes.CDLL(None).free
free.argtypes = [c_void_p]
free.restype = None


def checked(function: Any, *arguments: object) -> int:
    """Calls a function whose last argument is an error, and returns its pointer."""
    error = Error()
    pointer: int | None = function(*arguments, error)
    if pointer is None:
        raise AssegaiError(error.text.decode())
    return pointer


class Game:
    """A context, for use in a `with` statement."""

    def __enter__(self) -> "Game":
        self.context = checked(library.assegai_new)
        return self

    def __exit__(self, *exception: object) -> None:
        library.assegai_free(self.context)

    def run(self, line: str) -> Any:
        result = checked(library.assegai_run, self.context, line.encode())
        try:
            text = checked(library.assegai_result_render, result, ASSEGAI_JSON, 0)
        finally:
            library.assegai_result_free(result)
        try:
            return json.loads(ctypes.string_at(text))
        finally:
            free(text)


def main() -> None:
    action = "volley line 12 breech-rifle at mass 20 spear range 8"
    with Game() as game:
        print(f"Mean hits: {game.run('odds ' + action)['means']['hits']:.2f}")
        print(f"Hits: {game.run(action)['hits']}")
        try:
            game.run("volley line 12 breech-rifle")
        except AssegaiError as error:
            print(f"Refused: {error}")


if __name__ == "__main__":
    main()
