"""Sends cases over many connections at once, and has each reply checked."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

from harness import specification
from harness.client import Reply, parse_head
from harness.program import PATIENCE

CONNECTIONS = 256
RETRY_PAUSE = 0.1


@dataclass
class Tally:
    kinds: Counter = field(default_factory=Counter)
    retries: int = 0
    seconds: float = 0


class Client:
    """One connection, opened again only when the server or a case closes it."""

    def __init__(self, address, tally):
        self.address, self.tally = address, tally
        self.reader = self.writer = None

    async def work_through(self, draws):
        for kind, case in draws:
            async with asyncio.timeout(PATIENCE):  # an answer that takes longer counts as lost
                await (self.abandon(case) if case.expected is None else self.ask(case))
            self.tally.kinds[kind] += 1
        self.close()

    async def abandon(self, case):
        await self.send(case)
        await asyncio.sleep(case.patience)
        self.close()

    async def ask(self, case):
        while (reply := await self.exchange(case)).status == 503:
            specification.check_reply("POST", case.target, reply)
            assert reply.code == "overloaded", reply
            self.tally.retries += 1
            await asyncio.sleep(RETRY_PAUSE)
        case.check(reply)

    async def send(self, case):
        if not self.writer:
            self.reader, self.writer = await asyncio.open_connection(*self.address)
        self.writer.write(case.message)
        await self.writer.drain()

    async def exchange(self, case):
        await self.send(case)
        lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().split("\r\n")
        status, headers = parse_head(lines[:-2])
        if "content-length" in headers:
            body = await self.reader.readexactly(int(headers["content-length"]))
        else:
            body = await self.read_chunks()
        if headers.get("connection", "").lower() == "close":
            self.close()
        return Reply(status, headers, body)

    async def read_chunks(self):
        chunks = []
        while size := int(await self.reader.readline(), 16):
            chunks.append((await self.reader.readexactly(size + 2))[:-2])
        await self.reader.readline()
        return b"".join(chunks)

    def close(self):
        if self.writer:
            self.writer.transport.abort()
        self.reader = self.writer = None


def run(server, draws, tally):
    async def run_clients():
        await asyncio.gather(*(Client(server.address, tally).work_through(draws)
                               for _ in range(CONNECTIONS)))

    started = time.monotonic()
    asyncio.run(run_clients())
    tally.seconds += time.monotonic() - started
