"""Reads a user's file as text, however it was packed and encoded."""

import codecs
import gzip
import io
import sys
import zlib
from pathlib import Path

from eastwind.words import EastwindError, say

MEGABYTE = 1_000_000
LARGEST_FILE = 20 * MEGABYTE

_GZIP = b"\x1f\x8b"
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


class FileError(EastwindError):
    """A file that cannot be read."""


def read_text(path: str | Path, limit: int = LARGEST_FILE) -> str:
    """The text of a file, or of standard input for `-`."""
    try:
        if path == "-":
            return decode(sys.stdin.buffer.read(limit + 1), limit)
        with Path(path).open("rb") as file:
            return decode(file.read(limit + 1), limit)
    except OSError as error:
        raise FileError(say("error.cannot_read", path=path, cause=error.strerror)) from None
    except FileError as error:
        raise FileError(say("error.cannot_read", path=path, cause=error)) from None


def decode(data: bytes, limit: int = LARGEST_FILE) -> str:
    """Text with plain line ends, from bytes that may be gzipped, in UTF-8 or UTF-16."""
    if len(data) <= limit and data.startswith(_GZIP):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (EOFError, OSError, zlib.error):
            raise FileError(say("error.bad_gzip")) from None
    if len(data) > limit:
        raise FileError(say("error.file_too_large", limit=limit // MEGABYTE))
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise FileError(say("error.not_unicode", place=error.start)) from None
    # A mark can also stand in the middle, where files were joined.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Every format that we read starts with ASCII, which UTF-16 pads with a zero byte.
    if b"\0" in data[:2] and any(data[:2]):
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"
