from concurrent.futures import ThreadPoolExecutor

from harness import Case, Client, art, png, room


def door(side, public=True, to_map=0):
    return [{"id": 1, "side": side, "at": 2, "public": public, "toMap": to_map, "toDoor": 1}]


class Maps(Case):
    def setUp(self):
        self.server = self.serve()
        self.aki = self.server.user("aki")

    def test_a_bad_one_is_refused_with_its_cause(self):
        picture = art(self.aki.upload(self.aki.folder(), png())["hash"])
        part = {"width": 1, "height": 1, "behaviours": [{"type": "lift", "speed": 99}]}
        for fields, cause in [({"version": 2}, "version 2"), ({"columns": 999}, "columns"),
                              ({"tiles": [[161, 0]]}, "tiles"), ({"parts": [part]}, "speed"),
                              ({"arts": [{**picture, "idle": [[1, 0, 4, 4, 0]]}]}, "outside"),
                              ({"music": picture["image"]}, "music"),
                              ({"title": "a" * (1 << 20)}, "over 1024 KB")]:
            reply = self.aki.call("POST", "/api/maps", {"map": room(**fields)})
            self.assertIn(cause, reply.json["message"])
        for body in [b"[", b"[" * 100000, b"\xff", b"7"]:
            self.assertEqual(self.aki.error("POST", "/api/maps", body), "invalid")
        self.assertEqual(self.aki.get("/api/me/maps")["maps"], [])

    def test_of_saves_from_one_serial_only_one_is_taken(self):
        path = f"/api/maps/{self.aki.draft()}/draft"
        with ThreadPoolExecutor(8) as pool:
            statuses = list(pool.map(lambda title: self.aki.call(
                "PUT", path, {"serial": 1, "map": room(title=title)}).status, "01234567"))
        self.assertEqual(sorted(statuses), [200] + [409] * 7)
        self.assertEqual(self.aki.get(path)["map"]["title"], str(statuses.index(200)))

    def test_visitors_see_the_last_publication_and_not_the_draft(self):
        number = self.aki.publish(title="First")
        self.aki.publish(number, title="Second")
        self.aki.save(number, title="Unfinished")
        self.assertEqual(Client(self.server).get(f"/api/maps/{number}")["map"]["title"], "Second")
        self.assertEqual(self.aki.get(f"/api/maps/{number}/revisions/1")["map"]["title"], "First")

    def test_a_link_needs_a_public_door_on_the_opposite_side_and_outlasts_it(self):
        ben = self.server.user("ben")
        hall, cell = [self.aki.publish(doors=door("top", public)) for public in [True, False]]
        for doors in [door("top", to_map=hall), door("left", to_map=hall),
                      door("bottom", to_map=cell)]:
            self.assertEqual("bad_link", ben.error(
                "POST", f"/api/maps/{ben.draft(doors=doors)}/publication", {"serial": 1}))
        attic = ben.publish(doors=door("bottom", to_map=hall))
        for public in [True, False, True]:
            self.aki.publish(hall, doors=door("top", public))
            ben.publish(attic, doors=door("bottom", to_map=hall))
            ways = [[way["toMap"] for way in ben.get(f"/api/maps/{number}")["passages"]]
                    for number in [hall, attic]]
            self.assertEqual(ways, [[attic], [hall]] if public else [[], []])

    def test_lists_are_sorted_and_searched_as_text(self):
        number = self.aki.publish(title="100% 風'")
        for _ in range(2):
            self.assertEqual(self.aki.ok("PUT", "/api/maps/3/like", {})["likes"], 1)

        def found(query):
            return [entry["id"] for entry in self.aki.get("/api/maps?" + query)["maps"]]

        self.assertEqual((found("")[0], found("sort=liked")[0]), (number, 3))
        for words in ["%25", "%E9%A2%A8'", "AKI"]:
            self.assertEqual(found("q=" + words), [number])

    def test_a_map_keeps_a_picture_whose_file_is_deleted(self):
        data = png()
        file = self.aki.upload(self.aki.folder(), data)
        self.aki.publish(arts=[art(file["hash"])])
        self.aki.ok("DELETE", f"/api/files/{file['id']}")
        self.server.stop()
        self.server.start()
        self.assertEqual(Client(self.server).get("/blobs/" + file["hash"]), data)
