BEGIN TRANSACTION;
CREATE TABLE blobs (
    hash TEXT PRIMARY KEY,
    size INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('picture', 'music', 'file')),
    width INTEGER NOT NULL,
    height INTEGER NOT NULL
);
INSERT INTO "blobs" VALUES('72f0ecac791472c837487cd2b4fd0c57fb0280df10ce4f8730eb0aef10036c40',69,'picture',4,4);
INSERT INTO "blobs" VALUES('96f6e55aa3d9dd09f4165e8ba647696f51ca6cd49a343b11951b18c5f372892f',1406,'picture',320,180);
CREATE TABLE doors (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    id INTEGER NOT NULL,
    side INTEGER NOT NULL,
    public INTEGER NOT NULL,
    to_map INTEGER NOT NULL,
    to_door INTEGER NOT NULL,
    PRIMARY KEY (map, id)
);
CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    uploader INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('picture', 'music', 'file', 'art')),
    hash TEXT NOT NULL REFERENCES blobs,
    art TEXT
);
INSERT INTO "files" VALUES(57,3,2,'a','picture','72f0ecac791472c837487cd2b4fd0c57fb0280df10ce4f8730eb0aef10036c40',NULL);
CREATE TABLE folders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    access TEXT NOT NULL CHECK (access IN ('private', 'shared', 'public'))
);
INSERT INTO "folders" VALUES(1,1,'Starter set','public');
INSERT INTO "folders" VALUES(2,2,'aki','private');
INSERT INTO "folders" VALUES(3,2,'private','private');
CREATE TABLE likes (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (map, user)
);
CREATE TABLE logins (
    token_hash TEXT PRIMARY KEY,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    expires INTEGER NOT NULL
);
CREATE TABLE maps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    serial INTEGER NOT NULL DEFAULT 1,
    published INTEGER,
    first_published INTEGER,
    hidden INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "maps" VALUES(7,2,3,1,1798600570,0);
CREATE TABLE members (
    folder INTEGER NOT NULL REFERENCES folders ON DELETE CASCADE,
    user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (folder, user)
);
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter INTEGER REFERENCES users ON DELETE SET NULL,
    subject INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    map INTEGER REFERENCES maps ON DELETE SET NULL,
    reason TEXT NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch())
);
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
INSERT INTO "revisions" VALUES(7,1,'風の間','96f6e55aa3d9dd09f4165e8ba647696f51ca6cd49a343b11951b18c5f372892f',1798600570,215,'{"version":1,"title":"風の間","columns":16,"rows":10,"start":[32,32],"parallax":[1,1,1,1,1],"arts":[{"name":"Art","image":"72f0ecac791472c837487cd2b4fd0c57fb0280df10ce4f8730eb0aef10036c40","idle":[[0,0,4,4,0]]}]}');
INSERT INTO "revisions" VALUES(7,0,'下書き',NULL,1798600570,215,'{"version":1,"title":"下書き","columns":16,"rows":10,"start":[32,32],"parallax":[1,1,1,1,1],"arts":[{"name":"Art","image":"72f0ecac791472c837487cd2b4fd0c57fb0280df10ce4f8730eb0aef10036c40","idle":[[0,0,4,4,0]]}]}');
CREATE TABLE users (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    password TEXT NOT NULL,
    operator INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0,
    quota INTEGER,
    avatar TEXT,
    avatar_hash TEXT REFERENCES blobs,
    created INTEGER NOT NULL DEFAULT (unixepoch())
);
INSERT INTO "users" VALUES(1,'Kaze','',0,0,NULL,NULL,NULL,1798600569);
INSERT INTO "users" VALUES(2,'aki','$argon2id$v=19$m=65536,t=2,p=1$uoJ1jM9wGCk4K1fHXG4lBg$TngJPjO1pYd3WENQZTsux9r2WXBSV15pjQ0WwZOxb64',0,0,NULL,NULL,NULL,1798600570);
CREATE TABLE uses (
    map INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    hash TEXT NOT NULL REFERENCES blobs,
    PRIMARY KEY (map, revision, hash),
    FOREIGN KEY (map, revision) REFERENCES revisions ON DELETE CASCADE
);
INSERT INTO "uses" VALUES(7,1,'72f0ecac791472c837487cd2b4fd0c57fb0280df10ce4f8730eb0aef10036c40');
INSERT INTO "uses" VALUES(7,1,'96f6e55aa3d9dd09f4165e8ba647696f51ca6cd49a343b11951b18c5f372892f');
INSERT INTO "uses" VALUES(7,0,'72f0ecac791472c837487cd2b4fd0c57fb0280df10ce4f8730eb0aef10036c40');
CREATE INDEX users_by_avatar ON users (avatar_hash);
CREATE INDEX logins_by_user ON logins (user);
CREATE INDEX folders_by_owner ON folders (owner);
CREATE INDEX members_by_user ON members (user);
CREATE INDEX files_by_folder ON files (folder);
CREATE INDEX files_by_uploader ON files (uploader);
CREATE INDEX files_by_hash ON files (hash);
CREATE INDEX maps_by_owner ON maps (owner);
CREATE INDEX uses_by_hash ON uses (hash);
CREATE INDEX doors_by_target ON doors (to_map);
CREATE INDEX likes_by_user ON likes (user);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('users',2);
INSERT INTO "sqlite_sequence" VALUES('folders',3);
INSERT INTO "sqlite_sequence" VALUES('files',57);
INSERT INTO "sqlite_sequence" VALUES('maps',7);
COMMIT;
PRAGMA user_version = 1;
