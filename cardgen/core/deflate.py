"""Quick deflating, for PDF streams and PNG rows. It is four times as fast as zlib, for a fifth more bytes."""

from collections.abc import Iterable

from isal import isal_zlib


def deflated(parts: Iterable[bytes]) -> bytes:
    deflater, first = isal_zlib.compressobj(1), memoryview(next(rest := iter(parts)))
    # ISA-L's first step on a long input depends on its own address in memory, which would change its output.
    start = deflater.compress(first[:8]), deflater.flush(isal_zlib.Z_SYNC_FLUSH), deflater.compress(first[8:])
    return b"".join([*start, *map(deflater.compress, rest), deflater.flush()])
