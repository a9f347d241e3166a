#!/usr/bin/env python3
"""Publishes a million triples to servers of its own, and prints times, memory and the servers' counts.

    publish.py WIKITAB [SERVER...]

The servers are virtuoso, mongodb and opensearch, from scripts/servers. It needs Linux.
"""
import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from meter import measure

SCRIPTS = Path(__file__).resolve().parent.parent / "scripts" / "servers"
FLAGS = {"virtuoso": "--sparql", "mongodb": "--mongo", "opensearch": "--opensearch"}
# Each input is a job of its own, and jobs share only a name that was chosen.
NAMES = {"mongodb": ["--collection", "bench"], "opensearch": ["--search-index", "bench"]}
TRIPLES, PER_PAGE = 1_000_000, 100


def write_input(path, stem):
    with open(path, "w", encoding="utf-8") as out:
        for i in range(TRIPLES):
            # A page is nine rows of ten cells, each with its dcterms:isPartOf, and then its table's source.
            title, (row, column) = f"{stem}_{i // PER_PAGE}", divmod(i % PER_PAGE, 11)
            node = f"http://dbpedia.org/resource/{title}__Games__"
            if row == 9:
                triple = f"<{node}table1> <http://www.w3.org/ns/prov#wasDerivedFrom> <https://en.wikipedia.org/wiki/{title}>"
            elif column == 10:
                triple = f"<{node}row{row}> <http://purl.org/dc/terms/isPartOf> <{node}table1>"
            else:
                value = (f'"Époque {i}"@en', f'"{i}"^^<http://www.w3.org/2001/XMLSchema#integer>',
                         f"<http://dbpedia.org/resource/Team_{i % 5000}>")[i % 3]
                triple = f"<{node}row{row}> <http://dbpedia.org/property/p{i % 3000}> {value}"
            out.write(triple + " <urn:wikitab:bench> .\n")


def wait_until_sending(process):
    """A run contacts its server only when its input is sorted, which takes longer on a busy machine."""
    while process.poll() is None:
        with contextlib.suppress(FileNotFoundError):  # a file closes meanwhile
            if any(os.readlink(file).startswith("socket:") for file in Path(f"/proc/{process.pid}/fd").iterdir()):
                break
        time.sleep(0.05)
    time.sleep(1)


def trial(wikitab, scratch, server):
    def script(verb):
        return subprocess.run([SCRIPTS / f"{server}.sh", verb], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

    def held():
        """Appends one triple to read the count that wikitab gets from the server."""
        said = subprocess.run([wikitab, "publish", "one.nq", *sink], cwd=scratch, check=True, capture_output=True, text=True).stderr
        return int(re.search(r"(?:counts|holds) ([\d,]+)", said)[1].replace(",", "")) - 1

    def publish(title, file, mode):
        megabytes, seconds, _ = measure(wikitab, scratch, "publish", file, *sink, "--mode", mode)
        count = held()
        print(f"{server}, {title}: {seconds:.1f} s, {megabytes:.0f} MB, holds {count:,}", flush=True)
        if count != wanted:
            sys.exit(f"it should hold {wanted:,}")

    sink = [FLAGS[server], script("url"), *NAMES.get(server, [])]
    wanted = TRIPLES if server == "virtuoso" else TRIPLES // PER_PAGE
    script("start")
    try:
        publish("append", "old.nq", "append")
        publish("append again", "old.nq", "append")
        stopped = subprocess.Popen([wikitab, "publish", "new.nq", *sink, "--mode", "replace"], cwd=scratch, stderr=subprocess.DEVNULL)
        wait_until_sending(stopped)
        script("crash")
        if stopped.wait() == 0:
            sys.exit("the run ended before the crash")
        script("resume")
        print(f"{server}, killed during a replace: holds {held():,}", flush=True)
        publish("replace", "new.nq", "replace")
    finally:
        script("stop")


def main(wikitab, *servers):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WIKITAB_SERVERS"] = scratch
        write_input(Path(scratch, "old.nq"), "Old")
        write_input(Path(scratch, "new.nq"), "New")
        Path(scratch, "one.nq").write_text("<urn:s> <urn:p> <urn:o> <urn:wikitab:bench> .\n")
        for server in servers or FLAGS:
            trial(os.path.abspath(wikitab), scratch, server)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
