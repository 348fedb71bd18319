"""A server of the tests' own, and its clients. KAZE_DUNGEON_SERVER names the program."""

import http.client
import json
import os
import shutil
import socket
import struct
import subprocess
import tempfile
import threading
import unittest
import zlib

PROGRAM = os.environ["KAZE_DUNGEON_SERVER"]
STARTER = os.path.join(os.path.dirname(__file__), "../../assets/starter")
PASSWORD = "correct horse"
PATIENCE = 60


def run(*words):
    return subprocess.run([PROGRAM, *words], capture_output=True, text=True, timeout=PATIENCE)


class Server:
    def __init__(self, *flags, data=None):
        self.data = data or tempfile.mkdtemp(prefix="kaze-dungeon-")
        self.flags = ["--data", self.data, "--rate", "0", *flags]
        self.port = 0
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [PROGRAM, "--listen", f"127.0.0.1:{self.port}", *self.flags],
            stderr=subprocess.PIPE, text=True, errors="replace")
        self.log = []
        for line in self.process.stderr:
            self.log.append(line)
            if "listening on" in line:
                break
        assert "listening on" in self.log[-1], self.log
        self.port = int(self.log[-1].rsplit(":", 1)[1])
        self.origin = f"http://127.0.0.1:{self.port}"
        self.reader = threading.Thread(target=self.log.extend, args=[self.process.stderr])
        self.reader.start()

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        status = self.process.wait(PATIENCE)
        self.reader.join()
        self.process.stderr.close()
        assert kill or status == 0, "".join(self.log[-60:])

    def close(self):
        self.stop()
        shutil.rmtree(self.data)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def user(self, name, operator=False):
        client = Client(self, name)
        client.ok("POST", "/api/users", {"name": name, "password": PASSWORD})
        assert not operator or run("promote", name, "--data", self.data).returncode == 0
        return client


class Client:
    def __init__(self, server, name=""):
        self.server, self.name, self.cookie = server, name, ""

    def call(self, method, path, body=None, **headers):
        """The response, with `.data` as bytes and `.json` decoded."""
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, PATIENCE)
        headers = {"Origin": self.server.origin, "Cookie": self.cookie, **headers}
        try:
            connection.request(
                method, path, json.dumps(body) if isinstance(body, dict) else body,
                {key.replace("_", "-"): value for key, value in headers.items() if value})
            response = connection.getresponse()
            response.data = response.read()
        finally:
            connection.close()
        self.cookie = response.getheader("Set-Cookie", self.cookie).split(";")[0]
        is_json = path.startswith("/api") and "json" in response.getheader("Content-Type", "")
        response.json = json.loads(response.data) if is_json else None
        return response

    def ok(self, method, path, body=None):
        response = self.call(method, path, body)
        assert response.status == 200, (method, path, response.status, response.data)
        return response.data if response.json is None else response.json

    def get(self, path):
        return self.ok("GET", path)

    def error(self, method, path, body=None, **headers):
        return self.call(method, path, body, **headers).json.get("error")

    def folder(self, access="private", *members):
        body = {"name": access, "access": access, "members": members}
        return "/api/folders/%d" % self.ok("POST", "/api/folders", body)["id"]

    def upload(self, folder, data, kind="picture"):
        return self.ok("POST", f"{folder}/files?name=a&kind={kind}", data)

    def draft(self, **fields):
        return self.ok("POST", "/api/maps", {"map": room(**fields)})["id"]

    def save(self, number, **fields):
        path = f"/api/maps/{number}/draft"
        return self.ok("PUT", path, {"serial": self.get(path)["serial"], "map": room(**fields)})

    def publish(self, number=None, **fields):
        number = number or self.draft()
        self.ok("POST", f"/api/maps/{number}/publication", self.save(number, **fields))
        return number


class Visitor:
    """A WebSocket."""

    def __init__(self, client, origin=None):
        self.socket = client.server.connect()
        self.socket.sendall((
            f"GET /live HTTP/1.1\r\nHost: 127.0.0.1:{client.server.port}\r\n"
            f"Origin: {origin or client.server.origin}\r\nCookie: {client.cookie or 'a=b'}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            "Sec-WebSocket-Protocol: kaze-live\r\n\r\n").encode())
        self.stream = self.socket.makefile("rb")
        self.is_open = b" 101 " in self.stream.readline()
        while self.stream.readline().strip():
            pass

    def send(self, **message):
        text = json.dumps(message).encode()
        self.socket.sendall(bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text)

    def hear(self, wanted=lambda message: False):
        """The next message that is wanted; or None, once the server has hung up."""
        try:
            while len(head := self.stream.read(2)) == 2 and head[0] != 0x88:
                size = head[1] if head[1] < 126 else int.from_bytes(self.stream.read(2), "big")
                body = self.stream.read(size)
                if head[0] == 0x81 and wanted(json.loads(body)):
                    return json.loads(body)
        except ConnectionError:
            pass

    def close(self):
        self.stream.close()
        self.socket.close()


class Case(unittest.TestCase):
    def serve(self, *flags, **more):
        server = Server(*flags, **more)
        self.addCleanup(server.close)
        return server

    def visit(self, client, number=None, **more):
        visitor = Visitor(client, **more)
        self.addCleanup(visitor.close)
        if number:
            visitor.send(map=number)
        return visitor


def room(**fields):
    return {"version": 1, "title": "Room", "columns": 16, "rows": 10, "start": [32, 32],
            "parallax": [1] * 5, **fields}


def art(image):
    return {"name": "Art", "image": image, "idle": [[0, 0, 4, 4, 0]]}


def png(width=4, height=4, noisy=True):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    fill = os.urandom if noisy else bytes
    lines = b"".join(b"\0" + fill(3 * width) for _ in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBB3x", width, height, 8, 2))
            + chunk(b"IDAT" + zlib.compress(lines)) + chunk(b"IEND"))


def ogg():
    with open(f"{STARTER}/music-hall.ogg", "rb") as file:
        return file.read()
