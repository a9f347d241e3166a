#!/usr/bin/env python3
"""Races `wikitab facts` against spaCy on the same sentences, in CPU seconds, turn about, best of three.

    facts.py WIKITAB DIR

Needs spaCy with en_core_web_sm. Loading its model is not counted; wikitab's start is. The text is the sentences that
have facts on the first pages of DIR. Memory is that of the largest page.
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import spacy

PAGES, SENTENCES_A_PARAGRAPH = 200, 5


def cost(wikitab, scratch, *arguments):
    """CPU seconds and peak megabytes. A child starts with its parent's peak, so /usr/bin/time stands between."""
    done = subprocess.run(["/usr/bin/time", "-f", "%U %S %M", wikitab, "facts", *arguments], cwd=scratch, check=True, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env={**os.environ, "XDG_CACHE_HOME": scratch})
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    return user + system, kilobytes / 1024


def paragraphs_of(wikitab, folder):
    records = subprocess.run([wikitab, "facts", "--pages", folder, "--limit", str(PAGES)], check=True, capture_output=True, text=True).stdout
    sentences = list(dict.fromkeys(fact["sentence"] for line in records.splitlines() for fact in json.loads(line)["entity_list"]))
    return [" ".join(sentences[at:at + SENTENCES_A_PARAGRAPH]) for at in range(0, len(sentences), SENTENCES_A_PARAGRAPH)]


def peer_seconds(model, paragraphs):
    start = time.process_time()
    for _ in model.pipe(paragraphs):
        pass
    return time.process_time() - start


def race(wikitab, folder):
    paragraphs, model = paragraphs_of(wikitab, folder), spacy.load("en_core_web_sm")
    words = sum(len(paragraph.split()) for paragraph in paragraphs)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "text.txt").write_text("\n\n".join(paragraphs), encoding="utf-8")
        runs = [(cost(wikitab, scratch, "text.txt")[0], peer_seconds(model, paragraphs)) for _ in range(3)]
        largest = max(folder.glob("*.html"), key=lambda page: page.stat().st_size)
        megabytes = cost(wikitab, scratch, "--pages", largest)[1]
    ours, theirs = map(min, zip(*runs))
    print(f"{words} words; per CPU-second: wikitab {words / ours:.0f}, spaCy {words / theirs:.0f}")
    print(f"over_spacy {theirs / ours:.1f}, {megabytes:.0f} MB on {largest.name}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    race(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
