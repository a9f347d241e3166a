#!/usr/bin/env python3
"""Prints what wikitab's commands cost: peak memory on a folder of pages, worst of three, and the time to start.

    cost.py WIKITAB DIR
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from meter import measure


def jobs(wikitab, scratch, pages):
    yield "extract --auto", measure(wikitab, scratch, "extract", "--auto", "--pages", pages, "-o", "out.ttl")
    for number in "12":
        settings = Path(scratch, number + ".yaml")
        for state in ("fresh", "again"):
            yield f"explore -f {number}, {state}", measure(wikitab, scratch, "explore", "-f", number, "--pages", pages,
                                                           "--settings", settings)
        # With every section and header mapped, extract does all the work that a file can ask for.
        text = settings.read_text(encoding="utf-8")
        settings.write_text(text.replace(': ""', ": dbp:value"), encoding="utf-8")
        yield f"extract, format {number}, all mapped", measure(wikitab, scratch, "extract", "--settings", settings, "-o", "out.ttl")
        for learned in Path(scratch).glob("wikitab/rules/*.yaml"):
            learned.unlink()


def main(wikitab, pages):
    runs = defaultdict(list)
    for _ in range(3):
        with tempfile.TemporaryDirectory() as scratch:
            for name, cost in jobs(wikitab, scratch, pages):
                runs[name].append(cost)
    for name, costs in runs.items():
        megabytes, seconds, _ = zip(*costs)
        print(f"{name}: {max(megabytes):.0f} MB, {statistics.median(seconds):.1f} s")
    with tempfile.TemporaryDirectory() as scratch:
        seconds = statistics.median(measure(wikitab, scratch, "--version")[1] for _ in range(100))
    print(f"--version: {seconds * 1000:.1f} ms, median of 100")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
