#!/usr/bin/env python3
"""Prints the triples per CPU-second and the peak memory of `wikitab rml` and of RocketRML, on the same made-up CSV.

    rml.py WIKITAB [DIR]

DIR holds node_modules/rocketrml; without it, npm installs that into a scratch folder.
Each figure is the median of three runs. The two programs must give the same triples.
"""
import csv
import hashlib
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROWS = 200_000

PEOPLE = """@prefix rr: <http://www.w3.org/ns/r2rml#> .
@prefix rml: <http://semweb.mmlab.be/ns/rml#> .
@prefix ql: <http://semweb.mmlab.be/ns/ql#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix ex: <http://example.org/> .
ex:People a rr:TriplesMap ;
  rml:logicalSource [ rml:source "people.csv" ; rml:referenceFormulation ql:CSV ] ;
  rr:subjectMap [ rr:template "http://example.org/person/{id}" ; rr:class ex:Person ] ;
  rr:predicateObjectMap [ rr:predicate ex:name ; rr:objectMap [ rml:reference "name" ] ] ;
  rr:predicateObjectMap [ rr:predicate ex:born ; rr:objectMap [ rml:reference "born" ; rr:datatype xsd:date ] ] ;
  rr:predicateObjectMap [ rr:predicate ex:goals ; rr:objectMap [ rml:reference "goals" ; rr:datatype xsd:integer ] ] ;
  rr:predicateObjectMap [ rr:predicate ex:city ; rr:objectMap [ rr:template "http://example.org/city/{city}" ] ] .
"""

JOIN = """ex:People rr:predicateObjectMap [ rr:predicate ex:coach ; rr:objectMap [
  rr:parentTriplesMap ex:People ; rr:joinCondition [ rr:child "coach" ; rr:parent "id" ] ] ] .
"""

ROCKET = """require(process.argv[1]).parseFile("people.ttl", "rocket.nt", {toRDF: true})
  .catch(error => { console.error(error); process.exit(1) })"""


def write_people(scratch, rows):
    draw = random.Random(1)
    with open(scratch / "people.csv", "w", newline="", encoding="utf-8") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(["id", "name", "born", "goals", "city", "coach"])
        for i in range(rows):
            born = f"{draw.randint(1940, 2005)}-{draw.randint(1, 12):02}-{draw.randint(1, 28):02}"
            table.writerow([i, f"Player {draw.getrandbits(40):x}, Jr.", born, draw.randint(0, 900),
                            f"City {draw.randrange(5000)}", draw.randrange(rows)])


def cost(scratch, command):
    """Gives a run's CPU-seconds and its peak resident memory in MB."""
    process = subprocess.Popen(command, cwd=scratch, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    said = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command[0]} exited {process.returncode}: {said.decode()}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def content(path):
    """Counts a file's lines, and sums their hashes. To hold the lines would raise the peak that a child inherits."""
    count = total = 0
    with open(path, "rb") as file:
        for line in file:
            count, total = count + 1, total + int.from_bytes(hashlib.md5(line.strip()).digest(), "big")
    return count, total


def measure(name, scratch, command, output):
    seconds, megabytes = map(statistics.median, zip(*(cost(scratch, command) for _ in range(3))))
    triples, digest = content(scratch / output)
    print(f"{name}: {triples:,} triples, {seconds:.2f} CPU-s, {triples / seconds:,.0f} a CPU-second, {megabytes:.0f} MB", flush=True)
    return triples / seconds, digest


def main(wikitab, modules=None):
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if not modules:
            modules = scratch
            subprocess.run(["npm", "install", "--silent", "--prefix", scratch, "rocketrml"], check=True)
        (scratch / "people.ttl").write_text(PEOPLE)
        (scratch / "join.ttl").write_text(PEOPLE + JOIN)
        for rows in (ROWS // 4, ROWS // 2, ROWS):
            write_people(scratch, rows)
            measure(f"wikitab, {rows:,} rows joined to as many", scratch, [wikitab, "rml", "join.ttl", "-o", "out.nt"], "out.nt")
        ours, our_digest = measure(f"wikitab, {ROWS:,} rows", scratch, [wikitab, "rml", "people.ttl", "-o", "out.nt"], "out.nt")
        rocket = ["node", "--max-old-space-size=4096", "-e", ROCKET, modules / "node_modules/rocketrml"]
        theirs, their_digest = measure(f"rocketrml, {ROWS:,} rows", scratch, rocket, "rocket.nt")
        if our_digest != their_digest:
            sys.exit("the two programs give different triples")
        print(f"the same triples, {ours / theirs:.1f} times as many a CPU-second")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
