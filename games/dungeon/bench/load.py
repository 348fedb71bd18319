"""Holds many players on a server of its own, while pages are fetched. docs/dungeon-server.md has
the method and the figures."""

import argparse
import asyncio
import json
import os
import random
import resource
import tempfile
import time
from dataclasses import dataclass, field

RATE = 10
WARMUP_SECONDS = 3
PAGES = ["/", "/api/site", "/api/maps", "/api/maps/1", "/kaze-dungeon.wasm"]
ROOM = {"version": 1, "title": "Load", "columns": 32, "rows": 16, "start": [64, 64],
        "parallax": [1] * 5}


@dataclass
class Run:
    port: int
    cookie: str = "none="
    sent: int = 0
    received: int = 0
    dropped: int = 0
    updates: list[float] = field(default_factory=list)
    pages: list[float] = field(default_factory=list)

    def head(self, method: str, path: str, more: str) -> bytes:
        host = f"127.0.0.1:{self.port}"
        return (f"{method} {path} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
                f"Cookie: {self.cookie}\r\n{more}\r\n").encode()

    async def call(self, method: str, path: str, body: object = None) -> bytes:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        data = json.dumps(body).encode() if body else b""
        length = f"Content-Length: {len(data)}\r\n" if body else ""
        writer.write(self.head(method, path, "Accept-Encoding: gzip\r\n" + length) + data)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        if " 200" not in status:
            raise SystemExit(f"{path}: {status}")
        headers = dict(line.split(": ", 1) for line in lines)
        self.cookie = headers.get("Set-Cookie", self.cookie).split(";")[0]
        reply = await reader.readexactly(int(headers["Content-Length"]))
        writer.close()
        return reply


class Player(asyncio.Protocol):
    """He sends the time as his place, so that whoever hears it knows its age."""

    def __init__(self, run: Run, room: int, is_timed: bool) -> None:
        self.run, self.room, self.is_timed = run, room, is_timed
        self.unread, self.is_open = b"", False
        self.heard: dict[int, int] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        transport.write(self.run.head(
            "GET", "/live", "Upgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: kaze-live\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"))

    def connection_lost(self, error: Exception | None) -> None:
        self.run.dropped += 1

    def send(self, text: bytes) -> None:
        self.transport.write(bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text)

    def move(self, due: float) -> None:
        self.send(b'{"at":[%d,%d,2,0]}' % divmod(milliseconds(), 10000))
        self.run.sent += 1
        asyncio.get_running_loop().call_at(due + 1 / RATE, self.move, due + 1 / RATE)

    def data_received(self, data: bytes) -> None:
        self.unread += data
        if not self.is_open and b"\r\n\r\n" in self.unread:
            self.is_open, self.unread = True, b""
            self.send(b'{"map":%d}' % self.room)
            self.move(time.monotonic() + random.random() / RATE)
        while self.is_open and len(self.unread) >= 4:
            start = 2 if self.unread[1] < 126 else 4
            end = start + int.from_bytes(self.unread[start // 2:start], "big")
            if len(self.unread) < end:
                return
            message, self.unread = self.unread[start:end], self.unread[end:]
            self.run.received += 1
            if self.is_timed and message.startswith(b'{"at"'):
                self.time(json.loads(message)["at"])

    def time(self, places: list[list[int]]) -> None:
        for who, high, low, _, _ in places:
            sent = 10000 * high + low
            if self.heard.get(who) != sent:
                self.run.updates.append(milliseconds() - sent)
            self.heard[who] = sent


def milliseconds(start: float = time.monotonic()) -> int:
    return round(1000 * (time.monotonic() - start))


def summary(times: list[float]) -> dict[str, float]:
    times = sorted(times)
    return {name: round(times[round(share * (len(times) - 1))], 1)
            for name, share in [("median", .5), ("p99", .99), ("worst", 1)]}


def processor_seconds(process: int) -> float:
    with open(f"/proc/{process}/stat") as file:
        return sum(map(int, file.read().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process: int) -> int:
    with open(f"/proc/{process}/status") as file:
        return next(int(line.split()[1]) for line in file if line.startswith("VmHWM")) >> 10


async def measure(run: Run, process: int, options: argparse.Namespace) -> dict[str, object]:
    await run.call("POST", "/api/users", {"name": "load", "password": "load test"})
    rooms = [json.loads(await run.call("POST", "/api/maps", {"map": ROOM}))["id"]
             for _ in range(options.maps)]
    for room in rooms:
        await run.call("POST", f"/api/maps/{room}/publication", {"serial": 1})
    for i in range(options.players):
        player = Player(run, rooms[i % len(rooms)], is_timed=i < len(rooms))
        await asyncio.get_running_loop().create_connection(lambda: player, "127.0.0.1", run.port)
    await asyncio.sleep(WARMUP_SECONDS)
    run.sent, run.received, run.updates = 0, 0, []
    start, used = time.monotonic(), processor_seconds(process)
    while (began := time.monotonic()) < start + options.seconds:
        await run.call("GET", PAGES[len(run.pages) % len(PAGES)])
        run.pages.append(1000 * (time.monotonic() - began))
        await asyncio.sleep(.02)
    seconds = time.monotonic() - start
    return {"players": options.players, "maps": options.maps, "dropped": run.dropped,
            "updates_a_second": round(run.sent / seconds),
            "messages_heard_a_second": round(run.received / seconds),
            "pages_a_second": round(len(run.pages) / seconds),
            "update_ms": summary(run.updates), "page_ms": summary(run.pages),
            "server_cores": round((processor_seconds(process) - used) / seconds, 2),
            "server_peak_mb": peak_megabytes(process)}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", help="the path of kaze-dungeon-server")
    for name, usual in [("--players", 1000), ("--maps", 50), ("--seconds", 30)]:
        parser.add_argument(name, type=int, default=usual)
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as data:
        server = await asyncio.create_subprocess_exec(
            options.server, "--data", data, "--listen", "127.0.0.1:0", "--rate", "0",
            "--connections", "60000", stderr=asyncio.subprocess.PIPE)
        assert server.stderr
        try:
            line = (await server.stderr.readline()).decode()
            if "listening on" not in line:
                raise SystemExit(line)
            print(json.dumps(await measure(Run(int(line.split(":")[-1])), server.pid, options)),
                  flush=True)
        finally:
            server.kill()
            await server.wait()


if __name__ == "__main__":
    asyncio.run(main())
