-- Once released, this file never changes: schema-2.sql does. Times are Unix seconds.

-- Each is a file, named by its hash.
CREATE TABLE blobs (
    hash TEXT PRIMARY KEY,
    size INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('picture', 'music', 'file')),
    width INTEGER NOT NULL,
    height INTEGER NOT NULL
);

CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    password TEXT NOT NULL, -- An Argon2id hash, or '' for nobody's.
    operator INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0,
    quota INTEGER, -- Bytes. NULL is the server's usual one.
    avatar TEXT,
    avatar_hash TEXT REFERENCES blobs,
    created INTEGER NOT NULL DEFAULT (unixepoch())
);
CREATE INDEX users_by_avatar ON users (avatar_hash);

CREATE TABLE logins (
    token_hash TEXT PRIMARY KEY,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    expires INTEGER NOT NULL
);
CREATE INDEX logins_by_user ON logins (user);

CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    access TEXT NOT NULL CHECK (access IN ('private', 'shared', 'public'))
);
CREATE INDEX folders_by_owner ON folders (owner);

CREATE TABLE members (
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (folder, user)
);
CREATE INDEX members_by_user ON members (user);

CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    uploader INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('picture', 'music', 'file', 'art')),
    hash TEXT NOT NULL REFERENCES blobs, -- Of art, its picture's.
    art TEXT
);
CREATE INDEX files_by_folder ON files (folder);
CREATE INDEX files_by_uploader ON files (uploader);
CREATE INDEX files_by_hash ON files (hash);

CREATE TABLE maps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    serial INTEGER NOT NULL DEFAULT 1, -- Counts the draft's saves.
    published INTEGER,                 -- The revision that visitors see.
    first_published INTEGER,
    hidden INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX maps_by_owner ON maps (owner);

-- Number 0 is the draft.
CREATE TABLE revisions (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    number INTEGER NOT NULL,
    title TEXT NOT NULL,
    thumbnail TEXT,
    saved INTEGER NOT NULL DEFAULT (unixepoch()),
    size INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (map, number)
);

CREATE TABLE uses (
    map INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    hash TEXT NOT NULL REFERENCES blobs,
    PRIMARY KEY (map, revision, hash),
    FOREIGN KEY (map, revision) REFERENCES revisions ON DELETE CASCADE
);
CREATE INDEX uses_by_hash ON uses (hash);

-- As they were last published. Sides are 0 to 3: left, right, top and bottom.
CREATE TABLE doors (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    public INTEGER NOT NULL,
    to_map INTEGER NOT NULL,
    to_door INTEGER NOT NULL,
    PRIMARY KEY (map, id)
);
CREATE INDEX doors_by_target ON doors (to_map);

CREATE TABLE likes (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (map, user)
);
CREATE INDEX likes_by_user ON likes (user);

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter INTEGER REFERENCES users ON DELETE SET NULL,
    subject INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    map INTEGER REFERENCES maps ON DELETE SET NULL,
    reason TEXT NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch())
);

CREATE VIEW published_maps AS
SELECT m.id, m.owner AS owner_id, u.name AS owner, r.title, r.thumbnail, m.published, m.first_published,
       NOT m.hidden AND NOT u.banned AS is_open
FROM maps m JOIN users u ON u.id = m.owner JOIN revisions r ON r.map = m.id AND r.number = m.published;

CREATE VIEW open_maps AS SELECT * FROM published_maps WHERE is_open;

CREATE VIEW open_links AS
SELECT d.map, d.id AS door, d.side, d.to_map, d.to_door, own.title, other.title AS to_title
FROM doors d JOIN doors t ON t.map = d.to_map AND t.id = d.to_door
JOIN open_maps own ON own.id = d.map JOIN open_maps other ON other.id = t.map
WHERE t.side / 2 = d.side / 2 AND t.side != d.side AND (t.public OR own.owner_id = other.owner_id);

CREATE VIEW public_folders AS
SELECT f.id FROM folders f JOIN users u ON u.id = f.owner WHERE f.access = 'public' AND NOT u.banned;

CREATE VIEW folder_writers AS
SELECT id AS folder, owner AS user FROM folders UNION ALL SELECT folder, user FROM members;
