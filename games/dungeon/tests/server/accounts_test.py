import contextlib
import sqlite3

from harness import PASSWORD, Case, Client, art, png, run


def log_in(server, name, password=PASSWORD):
    return Client(server).call("POST", "/api/login", {"name": name, "password": password})


class Accounts(Case):
    def test_secrets_are_hashed_and_logins_expire(self):
        server = self.serve("--origin", "https://dungeon.test")
        server.origin = "https://dungeon.test"
        user = server.user("風の子")
        self.assertRegex(log_in(server, "風の子").getheader("Set-Cookie"),
                         "Max-Age=2592000.*HttpOnly; SameSite=Lax; Secure")
        with contextlib.closing(sqlite3.connect(f"{server.data}/dungeon.db")) as db, db:
            everything = "".join(db.iterdump())
            db.execute("UPDATE logins SET expires = 1")
        self.assertIn("$argon2id$", everything)
        self.assertNotIn(PASSWORD, everything)
        self.assertNotIn(user.cookie.split("=")[1], everything)
        self.assertEqual(user.error("GET", "/api/me/maps"), "login")

    def test_unfit_names_and_passwords_are_refused(self):
        client = Client(self.serve())
        for name, password, code in [("kaze", PASSWORD, "name_taken"), ("ab", "x", "bad_password"),
                                     *[(bad, PASSWORD, "bad_name")
                                       for bad in ["", "<b>", "a\u202eb", "a" * 25, 7]]]:
            body = {"name": name, "password": password}
            self.assertEqual(client.error("POST", "/api/users", body), code, name)
        self.assertEqual(log_in(client.server, "Kaze", "").status, 403)

    def test_a_write_needs_an_origin_and_pages_have_a_policy(self):
        user = self.serve().user("aki")
        self.assertEqual(user.error("PUT", "/api/me/avatar", {}, Origin=""), "origin")
        self.assertIn("default-src 'none'",
                      user.call("GET", "/edit/1").getheader("Content-Security-Policy"))
        self.assertEqual(user.call("GET", "/../starter/world.json").status, 404)

    def test_guesses_are_limited_for_each_visitor_behind_a_proxy(self):
        client = Client(self.serve("--rate", "20", "--proxy"))
        guess = {"name": "Kaze", "password": "a guess"}
        codes = [client.error("POST", "/api/login", guess, X_Forwarded_For=address)
                 for address in [*[f"192.0.2.{i}, 192.0.2.99" for i in range(3)], "192.0.2.50"]]
        self.assertEqual(codes, ["wrong_password", "wrong_password", "rate", "wrong_password"])

    def test_a_new_password_ends_other_logins(self):
        server = self.serve()
        user, operator = server.user("aki"), server.user("op", operator=True)
        stale = user.cookie
        user.ok("PUT", "/api/me/password", {"old": PASSWORD, "password": "another one"})
        self.assertEqual(user.error("GET", "/api/me/maps", Cookie=stale), "login")
        password = operator.ok("POST", "/api/operator/users/aki/password", {})["password"]
        self.assertEqual(user.error("GET", "/api/me/maps"), "login")
        self.assertEqual(log_in(server, "aki", password).status, 200)
        password = run("reset-password", "op", "--data", server.data).stdout.strip()
        self.assertEqual(log_in(server, "op", password).status, 200)

    def test_a_ban_hides_and_a_deletion_removes(self):
        server = self.serve()
        user, operator = server.user("aki"), server.user("op", operator=True)
        picture = user.upload(user.folder("public"), png())["hash"]
        number = user.publish(arts=[art(picture)])

        def seen():
            return [Client(server).call("GET", path).status
                    for path in [f"/api/maps/{number}", f"/blobs/{picture}", "/api/users/aki"]]

        operator.ok("PUT", "/api/operator/users/aki", {"banned": True})
        self.assertEqual(seen(), [404] * 3)
        self.assertEqual(log_in(server, "aki").json["error"], "banned")
        operator.ok("PUT", "/api/operator/users/aki", {"banned": False})
        self.assertEqual(seen(), [200] * 3)
        operator.ok("DELETE", "/api/operator/users/aki")
        self.assertEqual(seen(), [404] * 3)
        self.assertEqual(operator.error("DELETE", "/api/operator/users/op"), "forbidden")
