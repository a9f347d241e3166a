#!/usr/bin/env python3
"""Times every command on a small input, a usual one and ten times that, and prints a table of CPU seconds and peak memory.

    commands.py WIKITAB DIR...

The pages are snapshots that repeat the saved English pages in the folders under new titles. The rows are invented.
"""
import sys
import tempfile
from pathlib import Path

import dump
import store
from meter import measure

SIZES = ((1, 10), (300, 20_000), (3000, 200_000))  # pages and rows

MAPPING = """@prefix rml: <http://w3id.org/rml/> .
<urn:orders> rml:logicalSource [ rml:source "orders.csv" ] ; rml:subjectMap [ rml:template "urn:order:{code}" ] ;
  rml:predicateObjectMap [ rml:predicate <urn:name> ; rml:objectMap [ rml:reference "name" ] ] ,
    [ rml:predicate <urn:city> ; rml:objectMap [ rml:template "urn:city:{city}" ] ] .
"""
PAGES = "--pages pages.tar.gz"
ON_PAGES = (
    ("stats, with the snapshot's first pass", f"stats {PAGES}"),
    ("tables", f"tables {PAGES} --format json"),
    ("explore", f"explore {PAGES}"),
    ("extract", "extract -o mapped.ttl"),
    ("extract --auto", f"extract --auto {PAGES} -o auto.nq"),
    ("extract --auto, as a drawing", f"extract --auto {PAGES} -o auto.html"),
    ("publish, as CSV for Neo4j", "publish auto.nq --neo4j-csv neo4j"),
    ("publish, as files for Virtuoso", "publish auto.nq --virtuoso-files virtuoso"),
    ("search, the first after an extraction", "search team"),
    ("search, of extracted rows", "search team"),
    ("facts", f"facts {PAGES} -o facts.json"),
    ("link index", f"link index {PAGES} -o en.index"),
    ("link", f"link --index en.index {PAGES} -o links.tsv"),
    ("link score", "link score links.tsv links.tsv"),
)
ON_ROWS = (
    ("add", "add orders.csv"),
    ("explore --dataset", "explore --dataset orders"),
    ("extract, with a module", "extract -o orders.ttl"),
    ("extract, with that module's kept results", "extract -o orders.ttl"),
    ("search, of rows", "search order price=100..200"),
    ("rml", "rml orders.ttl.rml -o orders.nt"),
    ("ontology suggest", "ontology suggest orders.csv"),
)
COMMANDS = ON_PAGES + ON_ROWS
SMALL = ("--version", "demo", "ontology search birth", "rules list", "cache size")


def costs(wikitab, scratch, bodies, pages, rows):
    dump.write_snapshot(scratch / "pages.tar.gz", bodies, pages)
    orders = scratch / "orders"
    (orders / "modules").mkdir(parents=True)
    store.write_orders(orders / "orders.csv", rows)
    (orders / "orders.ttl.rml").write_text(MAPPING)
    (orders / "modules" / "em_orders.star").write_text(store.MODULE)
    (orders / "domain_settings.yaml").write_text(store.SETTINGS)
    for name, command in COMMANDS:
        yield cell(measure(wikitab, orders if (name, command) in ON_ROWS else scratch, *command.split()))
        if command == f"explore {PAGES}":
            settings = scratch / "domain_settings.yaml"
            settings.write_text(settings.read_text(encoding="utf-8").replace('sectionProperty: ""', "sectionProperty: dbp:row"), encoding="utf-8")


def cell(cost):
    memory, _, cpu = cost
    return f"{cpu:.2f} s, {memory:.0f} MB" if cpu < 1 else f"{cpu:.1f} s, {memory:.0f} MB"


def main(wikitab, *folders):
    bodies = [dump.body(path) for folder in folders for path in sorted(folder.glob("*.html"), reverse=True)]
    bodies.sort(key=lambda body: b"wikitable" not in body[0])  # so that a single page has a table
    columns = []
    for pages, rows in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            columns.append(list(costs(wikitab, Path(scratch), bodies, pages, rows)))
    print("| Command |", " | ".join(f"{pages:,} page{'s' * (pages > 1)}, or {rows:,} rows" for pages, rows in SIZES), "|\n|---|---|---|---|")
    for (name, _), *cells in zip(COMMANDS, *columns):
        command, comma, rest = name.partition(",")
        print(f"| `{command}`{comma}{rest} |", " | ".join(cells), "|")
    with tempfile.TemporaryDirectory() as scratch:
        for command in SMALL:
            print(f"| `{command}` |", cell(min((measure(wikitab, scratch, *command.split()) for _ in range(3)), key=lambda cost: cost[2])), "| | |")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*(Path(path).resolve() for path in sys.argv[1:]))
