import os

from harness import Case, ogg, png


class Uploads(Case):
    def setUp(self):
        self.server = self.serve("--quota-mb", "4", "--file-mb", "40")
        self.user = self.server.user("aki")
        self.folder = self.user.folder()

    def refusal(self, data, kind):
        return self.user.error("POST", f"{self.folder}/files?name=a&kind={kind}", data)

    def stored(self):
        return {name for _, _, names in os.walk(self.server.data) for name in names}

    def test_false_and_oversized_ones_leave_nothing(self):
        picture, music, before = png(64, 64), ogg(), self.stored()
        for kind, data, code in [
            ("picture", b"", "bad_upload"),
            ("picture", b"<svg onload=alert(1)>", "bad_upload"),
            ("picture", music, "bad_upload"),
            ("picture", picture[:len(picture) // 2], "bad_upload"),
            ("picture", picture[:100] + bytes(50) + picture[150:], "bad_upload"),
            ("picture", png(1501, 1), "bad_upload"),
            ("picture", png(4000, 4000, noisy=False), "bad_upload"),
            ("picture", png(600, 600), "too_large"),
            ("music", picture, "bad_upload"),
            ("music", b"OggS" + bytes(500), "bad_upload"),
            ("music", music[:2000], "bad_upload"),
            ("music", music + bytes(2 << 20), "too_large"),
            ("program", picture, "invalid"),
        ]:
            self.assertEqual(self.refusal(data, kind), code, (kind, data[:20]))
        self.assertEqual((self.stored(), self.user.get(self.folder)["files"]), (before, []))

    def test_sound_ones_are_stored_once_and_served_with_their_type(self):
        for kind, data, served in [("picture", png(1500, 1500, noisy=False), "image/png"),
                                   ("music", ogg(), "audio/ogg")]:
            hashes = {self.user.upload(self.folder, data, kind)["hash"] for _ in range(2)}
            self.assertEqual(len(hashes), 1)
            reply = self.user.call("GET", "/blobs/" + hashes.pop())
            self.assertEqual((reply.getheader("Content-Type"), reply.data), (served, data))

    def test_any_file_is_only_an_attachment_and_never_public(self):
        file = self.user.ok("POST", self.folder + "/files?kind=file&name=%22%3Ba.html", b"<p>")
        reply = self.user.call("GET", f"/api/files/{file['id']}")
        self.assertEqual([reply.getheader(f"Content-{key}") for key in ["Type", "Disposition"]],
                         ["application/octet-stream",
                          "attachment; filename*=UTF-8''%22%3Ba.html"])
        self.assertEqual(self.user.call("GET", "/blobs/" + file["hash"]).status, 404)
        self.assertEqual(self.user.error("PUT", self.folder, {"name": "a", "access": "public"}),
                         "not_public")

    def test_a_large_file_needs_a_grant_of_quota(self):
        self.user.upload(self.folder, os.urandom(3 << 20), "file")
        self.assertEqual(self.refusal(os.urandom(1 << 20), "file"), "quota")
        operator = self.server.user("op", operator=True)
        operator.ok("PUT", "/api/operator/users/aki", {"quota": 100 << 20})
        data = os.urandom(40 << 20)
        file = self.user.upload(self.folder, data, "file")
        self.assertTrue(self.user.get(f"/api/files/{file['id']}") == data)

    def test_one_that_is_far_too_large_is_refused_before_it_is_sent(self):
        self.assertEqual("too_large", self.user.error(
            "POST", self.folder + "/files?name=a&kind=file", Content_Length=str(1 << 40)))
