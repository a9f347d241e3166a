-- What the index has of each segment. An upgrade drops these tables, and makes them anew.

CREATE TABLE places (
    segment INTEGER PRIMARY KEY REFERENCES segments ON DELETE CASCADE,
    data    BLOB NOT NULL -- each entry's batch and slot
);

CREATE TABLE summaries (
    segment INTEGER PRIMARY KEY REFERENCES segments ON DELETE CASCADE,
    data    BLOB NOT NULL -- of its columns
);

CREATE TABLE blocks (
    segment INTEGER NOT NULL REFERENCES segments ON DELETE CASCADE,
    first   TEXT NOT NULL,
    last    TEXT NOT NULL,
    data    BLOB NOT NULL
);
CREATE INDEX blocks_by_word ON blocks (segment, last, first);

CREATE TABLE columns (
    segment INTEGER NOT NULL REFERENCES segments ON DELETE CASCADE,
    key     TEXT NOT NULL,
    amounts BLOB,
    texts   BLOB NOT NULL
);
CREATE INDEX columns_by_key ON columns (segment, key);
