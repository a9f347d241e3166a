-- docs/store.md describes these tables. A change to them, or to a blob's layout, needs a new format version.

CREATE TABLE datasets (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    most     INTEGER,                   -- documents to process; NULL for all
    revision INTEGER NOT NULL DEFAULT 0 -- a random number that each addition changes
);

CREATE TABLE files (
    id        INTEGER PRIMARY KEY,
    dataset   INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    path      TEXT NOT NULL,
    documents BLOB, -- the IDs of all that it has had
    UNIQUE (dataset, path)
);

CREATE TABLE sheets (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    file    INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    name    TEXT NOT NULL,
    headers BLOB NOT NULL,
    mark    INTEGER NOT NULL, -- what its format says of the decimal mark
    UNIQUE (file, name, headers)
);

CREATE TABLE outputs (
    id        INTEGER PRIMARY KEY,
    selection TEXT NOT NULL UNIQUE,
    stamp     TEXT NOT NULL -- path, size and time of the file that was indexed
);

CREATE TABLE batches (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    kind    INTEGER NOT NULL,
    size    INTEGER NOT NULL DEFAULT 0,
    dataset INTEGER REFERENCES datasets ON DELETE CASCADE,
    file    INTEGER REFERENCES files ON DELETE CASCADE,   -- of documents
    sheet   INTEGER REFERENCES sheets,                    -- of rows
    title   TEXT UNIQUE,                                  -- of a Wikipedia page
    result  INTEGER REFERENCES results ON DELETE CASCADE, -- of children
    output  INTEGER REFERENCES outputs ON DELETE CASCADE, -- of extracted rows
    segment INTEGER
);
CREATE INDEX batches_of_segment ON batches (segment);
CREATE INDEX batches_of_dataset ON batches (dataset);
CREATE INDEX batches_of_file ON batches (file);
CREATE INDEX batches_of_sheet ON batches (sheet);
CREATE INDEX batches_of_result ON batches (result);

CREATE TABLE contents (
    batch  INTEGER PRIMARY KEY REFERENCES batches ON DELETE CASCADE,
    roster BLOB, -- of documents: ID, line and digest
    fields BLOB, -- what is searched, so that no page is parsed twice
    data   BLOB NOT NULL
);

CREATE TABLE results (
    id    INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    step  TEXT NOT NULL,
    data  BLOB NOT NULL,
    UNIQUE (batch, step)
);

CREATE TABLE fields (
    name     TEXT NOT NULL,
    type     TEXT NOT NULL,
    property TEXT NOT NULL,
    facet    INTEGER NOT NULL
);

-- The search index. A segment covers batches of one dataset and kind, with their results, and is made anew when it is stale.

CREATE TABLE segments (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    dataset INTEGER REFERENCES datasets ON DELETE CASCADE,
    kind    INTEGER NOT NULL,
    load    INTEGER NOT NULL,
    size    INTEGER NOT NULL DEFAULT 0,
    stale   INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX segments_of_dataset ON segments (dataset, kind);
CREATE INDEX stale_segments ON segments (id) WHERE stale;

CREATE TRIGGER batch_changed AFTER UPDATE OF size ON batches BEGIN
    UPDATE segments SET stale = 1 WHERE id = old.segment;
END;
CREATE TRIGGER batch_removed AFTER DELETE ON batches BEGIN
    UPDATE segments SET stale = 1 WHERE id = old.segment;
END;
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    UPDATE segments SET stale = 1 WHERE id = (SELECT segment FROM batches WHERE id = new.batch);
END;
CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    UPDATE segments SET stale = 1 WHERE id = (SELECT segment FROM batches WHERE id = old.batch);
END;
