import asyncio
import socket

import pytest
from websockets.frames import Frame, Opcode

from eastwind.server.wire import LARGEST_BACKLOG, text_frame, write_text


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_as_the_library_writes_it(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


def test_a_page_that_does_not_read_is_dropped():
    async def write_until_dropped():
        ours, theirs = socket.socketpair()
        with theirs:
            loop = asyncio.get_running_loop()
            transport, _ = await loop.create_connection(asyncio.Protocol, sock=ours)
            written = 0
            while not transport.is_closing() and written < 10 * LARGEST_BACKLOG:
                write_text(transport, "x" * 5000)
                written += 5000
        return written

    assert LARGEST_BACKLOG < asyncio.run(write_until_dropped()) < 3 * LARGEST_BACKLOG
