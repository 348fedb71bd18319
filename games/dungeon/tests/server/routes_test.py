"""Every route, as a stranger, another user, the owner and an operator."""

import os
import re

from harness import PASSWORD, Case, Client, art, png, room

ANYONE = (200, 200, 200, 200)
USERS = (401, 200, 200, 200)
OWNER_READS = (404, 404, 200, 404)
OWNER = (401, 404, 200, 404)
OPERATOR = (401, 403, 403, 200)
SETTINGS = {"name": "Folder", "access": "private"}

# Braces name what Things makes for the owner. A body that is text names one of those.
TABLE = [
    ("GET", "/healthz", None, ANYONE),
    ("GET", "/blobs/{secret}", None, OWNER_READS),
    ("GET", "/blobs/{in_draft}", None, OWNER_READS),
    ("GET", "/blobs/{in_published}", None, ANYONE),
    ("GET", "/api/site", None, ANYONE),
    ("POST", "/api/users", "newcomer", ANYONE),
    ("GET", "/api/users/owner", None, ANYONE),
    ("POST", "/api/login", {"name": "owner", "password": PASSWORD}, ANYONE),
    ("POST", "/api/login", {"name": "owner", "password": "a wrong one"}, (403,) * 4),
    ("PUT", "/api/me/avatar", {}, USERS),
    ("PUT", "/api/me/avatar", "secret_art", (401, 403, 200, 403)),
    ("GET", "/api/me/maps", None, USERS),
    ("GET", "/api/world", None, ANYONE),
    ("GET", "/api/maps", None, ANYONE),
    ("POST", "/api/maps", {"map": room()}, USERS),
    ("POST", "/api/maps", "secret_map", (401, 403, 200, 403)),
    ("GET", "/api/maps/{published}", None, ANYONE),
    ("GET", "/api/maps/{draft}", None, (404,) * 4),
    ("GET", "/api/maps/{hidden}", None, (404, 404, 200, 200)),
    ("DELETE", "/api/maps/{published}", None, OWNER),
    ("GET", "/api/maps/{published}/draft", None, OWNER),
    ("PUT", "/api/maps/{draft}/draft", {"serial": 1, "map": room()}, OWNER),
    ("POST", "/api/maps/{draft}/publication", {"serial": 1}, OWNER),
    ("DELETE", "/api/maps/{published}/publication", None, OWNER),
    ("GET", "/api/maps/{published}/revisions", None, OWNER),
    ("GET", "/api/maps/{published}/revisions/1", None, OWNER),
    ("PUT", "/api/maps/{published}/like", {}, USERS),
    ("PUT", "/api/maps/{draft}/like", {}, (401, 404, 404, 404)),
    ("DELETE", "/api/maps/{published}/like", None, USERS),
    ("POST", "/api/reports", {"user": "owner", "reason": "Rude"}, ANYONE),
    ("GET", "/api/folders", None, ANYONE),
    ("POST", "/api/folders", SETTINGS, USERS),
    ("GET", "{private}", None, OWNER_READS),
    ("GET", "{shared}", None, (404, 200, 200, 404)),
    ("GET", "{public}", None, ANYONE),
    ("PUT", "{private}", SETTINGS, OWNER),
    ("PUT", "{shared}", SETTINGS, (401, 403, 200, 404)),
    ("PUT", "{public}", SETTINGS, (401, 403, 200, 403)),
    ("DELETE", "{private}", None, OWNER),
    ("DELETE", "{shared}", None, (401, 403, 200, 404)),
    ("DELETE", "{public}", None, (401, 403, 200, 200)),
    ("POST", "{private}/files?name=a&kind=picture", png(), OWNER),
    ("POST", "{shared}/files?name=a&kind=file", b"any", (401, 200, 200, 404)),
    ("POST", "{public}/files?name=a&kind=picture", png(), (401, 403, 200, 403)),
    ("POST", "{public}/files?name=a&kind=file", b"any", (401, 403, 409, 403)),
    ("POST", "{private}/art", "secret_art", OWNER),
    ("GET", "/api/files/{private_file}", None, OWNER_READS),
    ("GET", "/api/files/{shared_file}", None, (404, 200, 200, 404)),
    ("GET", "/api/files/{public_file}", None, ANYONE),
    ("DELETE", "/api/files/{private_file}", None, OWNER),
    ("DELETE", "/api/files/{shared_file}", None, (401, 403, 200, 404)),
    ("DELETE", "/api/files/{public_file}", None, (401, 403, 200, 200)),
    ("GET", "/api/operator/reports", None, OPERATOR),
    ("DELETE", "/api/operator/reports/{report}", None, OPERATOR),
    ("PUT", "/api/operator/maps/{published}", {"hidden": True}, OPERATOR),
    ("GET", "/api/operator/users/owner", None, OPERATOR),
    ("PUT", "/api/operator/users/spare", {"banned": True}, OPERATOR),
    ("POST", "/api/operator/users/spare/password", {}, OPERATOR),
    ("DELETE", "/api/operator/users/spare", None, OPERATOR),
    ("DELETE", "/api/login", None, USERS),
    ("PUT", "/api/me/password", {"old": PASSWORD, "password": PASSWORD}, USERS),
    ("POST", "/api/me/deletion", {"password": PASSWORD}, USERS),
]


class Things:
    """Makes a fresh thing of the owner's whenever one is named."""

    def __init__(self, owner, operator):
        self.owner, self.operator = owner, operator

    def __getitem__(self, name):
        owner = self.owner
        if name.endswith("_file"):
            return owner.upload(self[name[:-5]], png())["id"]
        return {
            "private": owner.folder,
            "shared": lambda: owner.folder("shared", "other"),
            "public": lambda: owner.folder("public"),
            "secret": lambda: owner.upload(owner.folder(), png())["hash"],
            "secret_art": lambda: art(self["secret"]),
            "secret_map": lambda: {"map": room(arts=[self["secret_art"]])},
            "in_draft": lambda: self.used_by(owner.draft),
            "in_published": lambda: self.used_by(owner.publish),
            "draft": owner.draft,
            "published": owner.publish,
            "hidden": self.hide,
            "newcomer": lambda: {"name": os.urandom(8).hex(), "password": PASSWORD},
            "report": lambda: self.operator.get("/api/operator/reports")["reports"][0]["id"],
        }[name]()

    def used_by(self, make):
        secret = self["secret_art"]
        make(arts=[secret])
        return secret["image"]

    def hide(self):
        number = self.owner.publish()
        self.operator.ok("PUT", f"/api/operator/maps/{number}", {"hidden": True})
        return number


class Routes(Case):
    def test_the_table_has_every_route(self):
        with open(os.path.join(os.path.dirname(__file__), "../../server/api/routes.c")) as file:
            routes = re.findall(r'{"([A-Z]+)", +"(/[^"]*)"', file.read())
        tried = [method + re.sub(r"^{\w+}", "/api/folders/1", path).split("?")[0]
                 for method, path, _, _ in TABLE]
        self.assertGreater(len(routes), 40)
        for method, path in routes:
            pattern = method + re.sub(r"[#*]", "[^/]+", path)
            self.assertTrue(any(re.fullmatch(pattern, each) for each in tried), pattern)

    def test_each_is_open_only_to_whom_it_should_be(self):
        server = self.serve()
        people = [Client(server), server.user("other"), server.user("owner"),
                  server.user("operator", operator=True)]
        server.user("spare")
        things = Things(*people[2:])
        for method, path, body, statuses in TABLE:
            for person, status in zip(people, statuses):
                with self.subTest(method=method, path=path, who=person.name):
                    cookie = person.cookie
                    sent = things[body] if isinstance(body, str) else body
                    if method != "GET":
                        self.assertEqual("origin", person.error(
                            method, path.format_map(things), sent, Origin="http://other.test"))
                    reply = person.call(method, path.format_map(things), sent)
                    self.assertEqual(reply.status, status, reply.data)
                    person.cookie = cookie
                    if person.name and not person.get("/api/site")["me"]:
                        person.call("POST", "/api/login",
                                    {"name": person.name, "password": PASSWORD})
