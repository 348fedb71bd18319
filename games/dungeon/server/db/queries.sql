-- Every statement that the server runs. db.h says how rows become JSON.

-- name: user_by_login
SELECT u.id, name, operator AS "operator?", quota FROM logins JOIN users u ON u.id = user
WHERE token_hash = ?1 AND expires > unixepoch() AND NOT banned;

-- name: user_by_name
SELECT id, name, password, operator AS "operator?", banned AS "banned?", quota FROM users WHERE name = ?1;

-- name: user_profile
SELECT name, avatar AS "avatar{}" FROM users WHERE name = ?1 AND NOT banned;

-- name: user_add
INSERT INTO users (name, password) VALUES (?1, ?2) RETURNING id;

-- name: user_count_ever
SELECT seq FROM sqlite_sequence WHERE name = 'users';

-- name: user_set_password
UPDATE users SET password = ?2 WHERE id = ?1;

-- name: user_set_avatar
UPDATE users SET avatar = ?2, avatar_hash = ?3 WHERE id = ?1;

-- name: user_set_standing
UPDATE users SET banned = ?2, quota = nullif(?3, -1) WHERE id = ?1;

-- name: user_set_operator
UPDATE users SET operator = ?2 WHERE id = ?1;

-- name: user_delete
DELETE FROM users WHERE id = ?1;

-- name: user_usage
-- All that he keeps from being swept away, and a kilobyte for each thing that he has made.
SELECT (SELECT coalesce(sum(size), 0) FROM blobs WHERE hash IN (
            SELECT hash FROM files WHERE uploader = ?1
            UNION SELECT hash FROM uses JOIN maps m ON m.id = map WHERE owner = ?1
            UNION SELECT avatar_hash FROM users WHERE id = ?1))
     + (SELECT coalesce(sum(size + 1024), 0) FROM revisions JOIN maps m ON m.id = map WHERE owner = ?1)
     + (SELECT coalesce(sum(1024 + coalesce(length(art), 0)), 0) FROM files WHERE uploader = ?1)
     + (SELECT 1024 * count(*) FROM folders WHERE owner = ?1) AS usage;

-- name: login_add
INSERT INTO logins VALUES (?1, ?2, unixepoch() + ?3);

-- name: login_delete
DELETE FROM logins WHERE token_hash = ?1;

-- name: logins_delete_of
DELETE FROM logins WHERE user = ?1;

-- name: logins_delete_expired
DELETE FROM logins WHERE expires <= unixepoch();

-- name: blob_add
INSERT INTO blobs VALUES (?1, ?2, ?3, ?4, ?5)
ON CONFLICT DO UPDATE SET kind = ?3, width = ?4, height = ?5 WHERE kind = 'file';

-- name: blob_readable
-- The values are a hash, a user, and whether he is an operator.
SELECT kind, width, height FROM blobs WHERE hash = ?1 AND kind != 'file' AND (
    EXISTS (SELECT 1 FROM files f WHERE hash = ?1 AND kind != 'file' AND (
        EXISTS (SELECT 1 FROM public_folders WHERE id = f.folder)
        OR EXISTS (SELECT 1 FROM folder_writers WHERE folder = f.folder AND user = ?2)))
    OR EXISTS (SELECT 1 FROM uses JOIN maps m ON m.id = map WHERE hash = ?1 AND owner = ?2)
    OR EXISTS (SELECT 1 FROM uses JOIN published_maps m ON m.id = map AND published = revision
               WHERE hash = ?1 AND (is_open OR ?3))
    OR EXISTS (SELECT 1 FROM users WHERE avatar_hash = ?1 AND NOT banned));

-- name: blob_exists
SELECT 1 FROM blobs WHERE hash = ?1;

-- name: blobs_all
SELECT hash FROM blobs;

-- name: blobs_delete_unused
DELETE FROM blobs WHERE NOT EXISTS (SELECT 1 FROM files WHERE hash = blobs.hash)
    AND NOT EXISTS (SELECT 1 FROM uses WHERE hash = blobs.hash)
    AND NOT EXISTS (SELECT 1 FROM users WHERE avatar_hash = blobs.hash)
RETURNING hash;

-- name: folders_of
SELECT f.id, f.name, access, u.name AS owner, 1 AS "writable?"
FROM folder_writers JOIN folders f ON f.id = folder JOIN users u ON u.id = f.owner
WHERE user = ?1 ORDER BY f.id;

-- name: folders_public
SELECT f.id, f.name, access, u.name AS owner, 0 AS "writable?"
FROM public_folders JOIN folders f USING (id) JOIN users u ON u.id = f.owner
WHERE f.owner != ?1 AND instr(lower(f.name || ' ' || u.name), lower(?2))
    AND EXISTS (SELECT 1 FROM files WHERE folder = f.id)
ORDER BY f.id LIMIT 100;

-- name: folder_readable
SELECT * FROM (
    SELECT f.id, f.name, access, u.name AS owner, f.owner = ?2 AS "own?",
           EXISTS (SELECT 1 FROM folder_writers WHERE folder = ?1 AND user = ?2) AS "writable?"
    FROM folders f JOIN users u ON u.id = f.owner WHERE f.id = ?1)
WHERE "writable?" OR EXISTS (SELECT 1 FROM public_folders WHERE id = ?1);

-- name: folder_add
INSERT INTO folders (owner, name, access) VALUES (?1, ?2, ?3) RETURNING id;

-- name: folder_set
UPDATE folders SET name = ?2, access = ?3 WHERE id = ?1;

-- name: folder_delete
DELETE FROM folders WHERE id = ?1;

-- name: folder_count_files
SELECT count(*) FROM files WHERE folder = ?1 AND kind = coalesce(?2, kind);

-- name: members_of
SELECT name FROM members JOIN users u ON u.id = user WHERE folder = ?1 ORDER BY name;

-- name: members_clear
DELETE FROM members WHERE folder = ?1;

-- name: member_add
INSERT INTO members VALUES (?1, ?2) ON CONFLICT DO NOTHING;

-- name: files_in
SELECT f.id, f.name, f.kind, hash, size, width, height, art AS "art{}", u.name AS uploader
FROM files f JOIN blobs USING (hash) JOIN users u ON u.id = uploader WHERE folder = ?1 ORDER BY f.id;

-- name: file_by_id
SELECT folder, uploader, name, hash FROM files WHERE id = ?1;

-- name: file_add
INSERT INTO files (folder, uploader, name, kind, hash, art) VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id;

-- name: file_delete
DELETE FROM files WHERE id = ?1;

-- name: map_add
INSERT INTO maps (owner) VALUES (?1) RETURNING id;

-- name: map_own
SELECT id, serial, published, hidden AS "hidden?" FROM maps WHERE id = ?1 AND owner = ?2;

-- name: map_count_save
UPDATE maps SET serial = serial + 1 WHERE id = ?1 RETURNING serial;

-- name: map_set_published
UPDATE maps SET published = nullif(?2, 0), first_published = coalesce(first_published, unixepoch())
WHERE id = ?1;

-- name: map_set_hidden
UPDATE maps SET hidden = ?2 WHERE id = ?1 AND first_published IS NOT NULL RETURNING id;

-- name: map_delete
DELETE FROM maps WHERE id = ?1;

-- name: map_visible
-- The values are a map, a user, and whether he is an operator.
SELECT id, owner, title, published AS revision, NOT is_open AS "hidden?",
       (SELECT count(*) FROM likes WHERE map = ?1) AS likes,
       EXISTS (SELECT 1 FROM likes WHERE map = ?1 AND user = ?2) AS "liked?"
FROM published_maps WHERE id = ?1 AND (is_open OR owner_id = ?2 OR ?3);

-- name: map_first
SELECT min(id) FROM open_maps;

-- name: maps_of
SELECT m.id, draft.title, shown.thumbnail, published, hidden AS "hidden?", draft.saved
FROM maps m JOIN revisions draft ON draft.map = m.id AND draft.number = 0
LEFT JOIN revisions shown ON shown.map = m.id AND shown.number = published
WHERE owner = ?1 ORDER BY draft.saved DESC, m.id DESC;

-- name: maps_found
-- The values are words to look for, whether likes come first, and how many to pass over.
SELECT id, owner, title, thumbnail, (SELECT count(*) FROM likes WHERE map = m.id) AS likes
FROM open_maps m WHERE instr(lower(title || ' ' || owner), lower(?1))
ORDER BY likes * ?2 DESC, first_published DESC, id DESC LIMIT 24 OFFSET ?3;

-- name: maps_hidden
SELECT m.id, u.name AS owner, r.title FROM maps m JOIN users u ON u.id = m.owner
LEFT JOIN revisions r ON r.map = m.id AND r.number = m.published WHERE hidden ORDER BY m.id;

-- name: revision_save
INSERT INTO revisions (map, number, title, thumbnail, size, body)
VALUES (?1, ?2, ?3, ?4, length(CAST(?5 AS BLOB)), ?5);

-- name: revision_delete
DELETE FROM revisions WHERE map = ?1 AND number = ?2;

-- name: revision_body
SELECT body AS "map{}" FROM revisions WHERE map = ?1 AND number = ?2;

-- name: revision_latest
SELECT max(number) FROM revisions WHERE map = ?1;

-- name: revisions_of
SELECT number, title, thumbnail, saved FROM revisions WHERE map = ?1 AND number > 0 ORDER BY number DESC;

-- name: use_add
INSERT INTO uses VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING;

-- name: doors_clear
DELETE FROM doors WHERE map = ?1;

-- name: door_add
INSERT INTO doors VALUES (?1, ?2, ?3, ?4, ?5, ?6);

-- name: door_keeps_link
SELECT 1 FROM doors WHERE map = ?1 AND id = ?2 AND to_map = ?3 AND to_door = ?4;

-- name: door_takes_link
-- The values are a map, its door, the side of the door that would link to it, and that one's owner.
SELECT 1 FROM doors d JOIN maps m ON m.id = map
WHERE map = ?1 AND d.id = ?2 AND side / 2 = ?3 / 2 AND side != ?3
    AND (m.owner = ?4 OR (public AND EXISTS (SELECT 1 FROM open_maps WHERE id = ?1)));

-- name: passages_of
-- A link leads both ways. A door's own comes first.
SELECT door, "toMap", "toDoor", title FROM (
    SELECT door, to_map AS "toMap", to_door AS "toDoor", to_title AS title, 0 AS inward
    FROM open_links WHERE map = ?1
    UNION ALL SELECT to_door, map, door, title, 1 FROM open_links WHERE to_map = ?1)
GROUP BY 1, 2, 3, 4 ORDER BY min(inward), "toMap" LIMIT 1000;

-- name: world_maps
SELECT id, owner, title, thumbnail FROM open_maps ORDER BY id LIMIT 5000;

-- name: world_links
SELECT map, side, to_map AS "toMap" FROM open_links ORDER BY map, door LIMIT 20000;

-- name: like_add
INSERT INTO likes VALUES (?1, ?2) ON CONFLICT DO NOTHING;

-- name: like_delete
DELETE FROM likes WHERE map = ?1 AND user = ?2;

-- name: report_add
INSERT INTO reports (reporter, subject, map, reason) VALUES (nullif(?1, 0), ?2, nullif(?3, 0), ?4);

-- name: report_count_about
SELECT count(*) FROM reports WHERE subject = ?1;

-- name: report_delete
DELETE FROM reports WHERE id = ?1 RETURNING id;

-- name: reports_all
SELECT r.id, reporter.name AS reporter, subject.name AS user, map, reason, r.created
FROM reports r JOIN users subject ON subject.id = r.subject
LEFT JOIN users reporter ON reporter.id = r.reporter ORDER BY r.id LIMIT 500;
