#!/usr/bin/env python3
"""Prints what adding, extracting with a module and searching a spreadsheet of invented orders cost.

    store.py WIKITAB [ROWS]
"""
import csv
import random
import statistics
import sys
import tempfile
from pathlib import Path

from meter import measure

SEARCHES = (["order"], ["order", "price=100..200", "date=2016.."], ["order", "nation=France", "amount=..50"], ["order for"], ["ka*"], ["A0012345"], [])

SETTINGS = """fields:
  - {name: customer}
  - {name: nation, facet: true}
  - {name: amount, type: number}
  - {name: day, type: date}
  - {name: number, type: integer}
"""
MODULE = """digits = RegexExtractor("[1-9][0-9]*")

def process_document(doc):
    for field, key in [("customer", "name"), ("nation", "country"), ("amount", "price"), ("day", "date")]:
        doc.kg.add_value(field, key=key)
    doc.kg.add_value("number", value=doc.extract(digits, key="code"))
"""


def write_orders(path, rows):
    pick = random.Random(1)
    syllables = [a + b for a in "bdfgklmnprstvz" for b in "aeiou"]
    words = ["".join(pick.choices(syllables, k=3)) for _ in range(20_000)]
    countries = "France Japan Brazil Kenya Canada India Norway Chile Egypt Poland".split()
    with open(path, "w", newline="") as file:
        out = csv.writer(file)
        out.writerow("code name country city price date status note".split())
        for number in range(rows):
            out.writerow([f"A{number:07}", " ".join(pick.choices(words, k=2)).title(), pick.choice(countries), pick.choice(words[:500]).title(),
                          f"{pick.uniform(1, 1000):.2f}", f"{pick.randint(2010, 2024)}-{pick.randint(1, 12):02}-{pick.randint(1, 28):02}",
                          pick.choice(["open", "paid", "sent"]), "order for " + " ".join(pick.choices(words, k=5))])


def main(wikitab, rows="200000"):
    wikitab = str(Path(wikitab).resolve())
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        write_orders(scratch / "orders.csv", int(rows))
        (scratch / "modules").mkdir()
        (scratch / "modules" / "em_orders.star").write_text(MODULE)
        (scratch / "domain_settings.yaml").write_text(SETTINGS)
        for name in ("add", "add again", "extract", "extract again"):
            memory, _, cpu = measure(wikitab, scratch, *(["add", "orders.csv"] if "add" in name else ["extract"]))
            print(f"{name}: {cpu:.1f} CPU s, {memory:.0f} MB")
        print("the file has {:.0f} MB, the store {:.0f} MB".format(*((scratch / name).stat().st_size / 1e6 for name in ("orders.csv", "wikitab.db"))))
        for terms in SEARCHES:
            cpu = statistics.median(measure(wikitab, scratch, "search", *terms)[2] for _ in range(7))
            print(f"search {terms}: {1000 * cpu:.0f} CPU ms")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
