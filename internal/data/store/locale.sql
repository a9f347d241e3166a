-- What decides how the index reads numbers and dates. Format 2 added this.

CREATE TABLE locale ( -- has one row
    stamp    TEXT NOT NULL, -- name, size and time of the settings file that was read
    language TEXT NOT NULL,
    mark     INTEGER NOT NULL,
    dates    INTEGER NOT NULL
);
INSERT INTO locale VALUES ('', 'en', 0, 0);

CREATE TABLE evidence ( -- of the sheets that have a cell like 12.400
    sheet   INTEGER PRIMARY KEY REFERENCES sheets ON DELETE CASCADE,
    tallies BLOB NOT NULL -- of its columns, in JSON
);

CREATE TRIGGER locale_changed AFTER UPDATE ON locale
WHEN (old.language, old.mark, old.dates) != (new.language, new.mark, new.dates) BEGIN
    DELETE FROM evidence;
    UPDATE segments SET stale = 1;
END;
CREATE TRIGGER rows_changed AFTER UPDATE OF size ON batches BEGIN
    DELETE FROM evidence WHERE sheet = old.sheet;
END;
CREATE TRIGGER rows_removed AFTER DELETE ON batches BEGIN
    DELETE FROM evidence WHERE sheet = old.sheet;
END;
CREATE TRIGGER evidence_removed AFTER DELETE ON evidence BEGIN
    UPDATE segments SET stale = 1 WHERE id IN (SELECT segment FROM batches WHERE sheet = old.sheet);
END;
