import asyncio

import pytest

from eastwind.server.live.outbox import Outbox


def test_messages_keep_their_order_when_the_socket_makes_one_wait():
    async def scenario():
        written, ready, outbox = [], asyncio.Event(), Outbox()

        async def write(text):
            await ready.wait()
            written.append(text)

        ready.set()
        carrying = asyncio.create_task(outbox.carry(write))
        await asyncio.sleep(0)
        outbox.put("a")
        assert written == ["a"]
        ready.clear()
        outbox.put("b")
        ready.set()
        outbox.put("c")
        assert (written, outbox.backlog) == (["a"], 1)
        outbox.close()
        await carrying
        assert (written, outbox.backlog) == (["a", "b", "c"], 0)

    asyncio.run(scenario())


def test_a_failed_write_is_the_carriers_and_not_the_senders():
    async def scenario():
        async def write(text):
            raise OSError(text)

        outbox = Outbox()
        carrying = asyncio.create_task(outbox.carry(write))
        await asyncio.sleep(0)
        outbox.put("gone")
        with pytest.raises(OSError, match="gone"):
            await carrying

    asyncio.run(scenario())
