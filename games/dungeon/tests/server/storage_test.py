"""Nothing that has been acknowledged is lost."""

import contextlib
import http.client
import os
import random
import resource
import shutil
import sqlite3
import tempfile
import threading
import time

from harness import PASSWORD, Case, Client, art, png, room, run

STORED = os.path.join(os.path.dirname(__file__), "../../../../tests/stored")


def ask_database(server, statement):
    with contextlib.closing(sqlite3.connect(f"{server.data}/dungeon.db")) as db:
        return db.execute(statement).fetchall()


class Stored(Case):
    def test_version_1_data_always_opens(self):
        data = tempfile.mkdtemp(prefix="kaze-dungeon-")
        shutil.copytree(f"{STORED}/dungeon1/blobs", f"{data}/blobs")
        with contextlib.closing(sqlite3.connect(f"{data}/dungeon.db")) as db:
            with open(f"{STORED}/dungeon1/dungeon.sql", encoding="utf-8") as script:
                db.executescript(script.read())
        user = Client(self.serve(data=data))
        user.ok("POST", "/api/login", {"name": "aki", "password": PASSWORD})
        self.assertEqual(user.get("/api/maps/7")["map"]["title"], "風の間")
        draft = user.get("/api/maps/7/draft")["map"]
        self.assertEqual(draft["title"], "下書き")
        self.assertEqual(user.get("/blobs/" + draft["arts"][0]["image"])[:4], b"\x89PNG")


class Storage(Case):
    def setUp(self):
        self.server = self.serve()
        self.user = self.server.user("aki")
        self.folder = self.user.folder()
        self.path = f"/api/maps/{self.user.draft(title='1')}/draft"
        self.serial, self.pictures = 1, {}
        self.has_saved = threading.Event()

    def save(self):
        data = png()
        image = self.user.upload(self.folder, data)["hash"]
        self.pictures[image] = data
        body = {"serial": self.serial, "map": room(title=str(self.serial + 1), arts=[art(image)])}
        self.serial = self.user.ok("PUT", self.path, body)["serial"]
        self.has_saved.set()

    def keep_saving(self):
        with contextlib.suppress(OSError, http.client.HTTPException):
            while True:
                self.save()

    def check_saves(self, user):
        draft = user.get(self.path)
        self.assertIn(draft["serial"] - self.serial, [0, 1])
        self.assertEqual(draft["map"]["title"], str(draft["serial"]))
        for image, data in self.pictures.items():
            self.assertEqual(user.get("/blobs/" + image), data)
        self.serial, self.pictures = draft["serial"], {}

    def test_fifty_kills_during_saves(self):
        chance = random.Random(1)
        for _ in range(50):
            self.has_saved.clear()
            saver = threading.Thread(target=self.keep_saving)
            saver.start()
            self.assertTrue(self.has_saved.wait(60))
            time.sleep(chance.uniform(0, 0.03))
            self.server.stop(kill=True)
            saver.join()
            self.server.start()
            self.check_saves(self.user)
            self.folder = self.user.folder()
        self.assertEqual(ask_database(self.server, "PRAGMA integrity_check"), [("ok",)])

    def test_a_disk_that_takes_no_more_gives_an_error_and_harms_nothing(self):
        self.save()
        limit = resource.RLIMIT_FSIZE
        usual = resource.prlimit(self.server.process.pid, limit)
        resource.prlimit(self.server.process.pid, limit, (100, usual[1]))
        for method, path, body in [
            ("PUT", self.path, {"serial": self.serial, "map": room()}),
            ("POST", self.path.replace("draft", "publication"), {"serial": self.serial}),
            ("POST", self.folder + "/files?name=a&kind=picture", png(100, 100)),
            ("POST", self.folder + "/files?name=a&kind=file", b"fits, but its row does not"),
        ]:
            self.assertEqual(self.user.error(method, path, body), "disk", path)
        self.check_saves(self.user)
        resource.prlimit(self.server.process.pid, limit, usual)
        self.save()
        self.assertEqual(len(self.user.get(self.folder)["files"]), 2)
        self.assertEqual(ask_database(self.server, "PRAGMA integrity_check"), [("ok",)])

    def test_a_backup_of_a_running_server_restores(self):
        self.save()
        scratch = self.enterContext(tempfile.TemporaryDirectory())
        backup, restored = scratch + "/backup", scratch + "/restored"
        for words, status in [(["backup", backup, "--data", self.server.data], 0),
                              (["restore", backup, "--data", self.server.data], 1),
                              (["restore", backup, "--data", restored], 0)]:
            result = run(*words)
            self.assertEqual(result.returncode, status, result.stderr)
        user = Client(self.serve(data=restored))
        user.cookie = self.user.cookie
        self.check_saves(user)

    def test_a_newer_schema_and_a_second_server_are_refused(self):
        flags = ["--data", self.server.data, "--listen", "127.0.0.1:0"]
        self.assertIn("another server", run(*flags).stderr)
        self.server.stop()
        [(version,)] = ask_database(self.server, "PRAGMA user_version")
        ask_database(self.server, "PRAGMA user_version = 99")
        self.assertRegex(run(*flags).stderr, "dungeon.db.*99")
        ask_database(self.server, f"PRAGMA user_version = {version}")
        self.server.start()
        self.check_saves(self.user)
        self.assertEqual(os.stat(f"{self.server.data}/dungeon.db").st_mode & 0o077, 0)
