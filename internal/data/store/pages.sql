-- What lets a page of a newer output take the place of an older one's. Format 4 added this.

ALTER TABLE outputs ADD written INTEGER NOT NULL DEFAULT 0; -- the file's time
ALTER TABLE batches ADD page TEXT;                          -- of findings: the part and the IRI of their page
ALTER TABLE batches ADD hidden INTEGER NOT NULL DEFAULT 0;  -- a newer output has that page
CREATE INDEX batches_of_page ON batches (page) WHERE page IS NOT NULL;

CREATE TRIGGER batch_hidden AFTER UPDATE OF hidden ON batches BEGIN
    UPDATE segments SET stale = 1 WHERE id = old.segment;
END;
