"""Decompresses a PDF's streams within limits, so that a small file cannot fill the memory."""

import zlib
from contextlib import AbstractContextManager
from typing import Any

from pypdf import apply_configuration
from pypdf.errors import LimitReachedError
from pypdf.generic import StreamObject

_ZLIB_FILTERS = ("/FlateDecode", ["/FlateDecode"])

# Each limit is an allowance in bytes, plus a multiple of the file's own size.
_STREAM_ALLOWANCE = 4_000_000
_STREAM_GROWTH = 2
_FILE_ALLOWANCE = 16_000_000
_FILE_GROWTH = 50
_LONGEST_STREAM = 75_000_000


def limit_on_each_stream(file_size: int) -> AbstractContextManager[Any]:
    """Returns a context in which pypdf refuses a stream that is too long for such a file."""
    longest = min(_STREAM_ALLOWANCE + _STREAM_GROWTH * file_size, _LONGEST_STREAM)
    return apply_configuration(
        zlib_maximum_output_length=longest,
        lzw_maximum_output_length=longest,
        run_length_maximum_output_length=longest,
        jbig2dec_binary=None,
    )


class Decompressor:
    """Decompresses one file's streams, up to a limit on their total. pypdf caches the results."""

    def __init__(self, file_size: int) -> None:
        self._bytes_left = _FILE_ALLOWANCE + _FILE_GROWTH * file_size
        self._seen: set[int] = set()

    def decompress(self, value: Any) -> None:
        """Decompresses a stream, or every stream within a dictionary or an array.

        A form's own resources are left alone, since a form that uses any is never drawn.
        """
        value = value.get_object()
        if not isinstance(value, dict | list) or id(value) in self._seen:
            return
        self._seen.add(id(value))
        if isinstance(value, StreamObject):
            self._decompress_stream(value)
            return
        children = value.values() if isinstance(value, dict) else value
        for child in children:
            self.decompress(child)

    def _decompress_stream(self, stream: StreamObject) -> None:
        is_deflated = stream.get("/Filter") in _ZLIB_FILTERS
        self._bytes_left -= len(stream.get_data())
        if self._bytes_left < 0:
            raise LimitReachedError("too much in all")
        if is_deflated:
            # pypdf salvages what it can of a corrupt stream, where zlib fails on the checksum.
            # The call is safe, since pypdf has just shown that the stream is not too long.
            zlib.decompress(stream._data)
