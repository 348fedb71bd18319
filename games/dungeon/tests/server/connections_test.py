"""Live visitors, and clients that behave badly."""

import os
from concurrent.futures import ThreadPoolExecutor

from harness import PASSWORD, Case, Client


def has(key, count):
    return lambda message: len(message.get(key, [])) == count


class Connections(Case):
    def open(self, server, start=b""):
        connection = self.enterContext(server.connect())
        connection.sendall(start)
        return connection

    def check_visitors_meet(self, client):
        first, second = self.visit(client, 1), self.visit(Client(client.server), 1)
        roster = second.hear(has("who", 2))
        self.assertCountEqual([entry["name"] for entry in roster["who"]], [client.name, ""])
        first.send(at=[10, 20, 3, 1])
        self.assertEqual(second.hear(has("at", 1))["at"][0][1:], [10, 20, 3, 1])
        first.send(map=2)
        self.assertEqual(second.hear(has("who", 1))["who"][0]["id"], roster["you"])

    def test_visitors_of_one_map_see_each_other(self):
        self.check_visitors_meet(self.serve().user("aki"))

    def test_another_origin_a_draft_nonsense_and_a_flood_are_hung_up_on(self):
        user = self.serve().user("aki")
        self.assertFalse(self.visit(user, origin="http://other.test").is_open)
        self.assertIsNone(self.visit(Client(user.server), user.draft()).hear(has("who", 1)))
        for messages in [["nonsense"], [[1e30, 0, 0, 0]], [[0, 0, 0, 0]] * 210]:
            visitor = self.visit(user, 1)
            for message in messages:
                try:
                    visitor.send(at=message)
                except ConnectionError:
                    break
            visitor.socket.settimeout(20)  # Sooner than silence would end it.
            self.assertIsNone(visitor.hear())

    def test_a_ban_ends_a_visit(self):
        server = self.serve()
        visitor = self.visit(server.user("aki"), 1)
        self.assertTrue(visitor.hear(has("who", 1)))
        server.user("op", operator=True).ok("PUT", "/api/operator/users/aki", {"banned": True})
        visitor.socket.settimeout(20)
        self.assertIsNone(visitor.hear())

    def test_idle_slow_and_deaf_clients_stall_nobody_and_are_dropped(self):
        server = self.serve("--connections", "1000")
        user = server.user("aki")
        folder = user.folder()
        file = user.upload(folder, os.urandom(30 << 20), "file")["id"]
        head = (f" HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nOrigin: {server.origin}\r\n"
                f"Cookie: {user.cookie}\r\n")
        starts = ["", "GET /" + head, f"POST /api/maps{head}Content-Length: 99\r\n\r\n{{",
                  f"POST {folder}/files?name=a&kind=file{head}Content-Length: 99\r\n\r\nab"]
        stalled = [self.open(server, start.encode()) for start in starts * 50]
        for _ in range(10):
            self.open(server, f"GET /api/files/{file}{head}\r\n".encode())
            self.open(server, f"GET /api/world{head}\r\n".encode() * 200)
            self.visit(user, 3)
        user.publish()
        self.check_visitors_meet(user)
        # That was done while all of those still waited.
        for connection in stalled:
            connection.setblocking(False)
            self.assertRaises(BlockingIOError, connection.recv, 1)
        for connection in stalled:
            connection.settimeout(60)
            while connection.recv(4096):
                pass
        self.assertEqual(len(user.get(folder)["files"]), 1)

    def test_a_burst_of_logins_waits_in_a_line_of_its_own(self):
        server = self.serve("--connections", "1000")
        user = server.user("aki")
        body = {"name": "aki", "password": PASSWORD}
        with ThreadPoolExecutor(80) as pool:
            logins = [pool.submit(Client(server).call, "POST", "/api/login", body)
                      for _ in range(80)]
            user.draft()
            user.get("/api/maps/1")
            self.assertFalse(all(login.done() for login in logins))
        self.assertLessEqual({login.result().status for login in logins}, {200, 503})

    def test_one_address_has_only_so_many_connections(self):
        server = self.serve("--connections", "4")
        held = [self.visit(Client(server), 1) for _ in range(4)]
        self.assertRaises(ConnectionError, Client(server).get, "/healthz")
        self.assertTrue(held[0].hear(has("who", 4)))
