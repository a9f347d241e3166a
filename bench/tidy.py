#!/usr/bin/env python3
"""Prints what CSV costs beside Turtle: on a folder of pages, best of three in turns, and on snapshots of two sizes.

    tidy.py WIKITAB DIR

The snapshots repeat the pages under new titles. They take about 3 GB of the temporary folder, with their output.
"""
import shutil
import sys
import tempfile
from pathlib import Path

import dump
from meter import measure

OUTPUTS = {"Turtle": ("-o", "out.ttl"), "CSV": ("--format", "csv", "-o", "out")}


def extract(wikitab: Path, scratch: Path, pages: Path, output: str) -> tuple[float, float, float]:
    megabytes, seconds, cpu = measure(wikitab, scratch, "extract", "--auto", "--pages", pages, *OUTPUTS[output])
    shutil.rmtree(scratch / "out", ignore_errors=True)
    (scratch / "out.ttl").unlink(missing_ok=True)
    return megabytes, seconds, cpu


def main(wikitab: Path, pages: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        runs = [{output: extract(wikitab, scratch, pages, output) for output in OUTPUTS} for _ in range(3)]
        for output in OUTPUTS:
            peaks, _, times = zip(*(run[output] for run in runs))
            print(f"{output}: {min(times):.1f} CPU-s, at most {max(peaks):.0f} MB", flush=True)
        bodies = [dump.body(path) for path in sorted(pages.glob("*.html"))]
        for count in (5_000, 25_000):
            snapshot = scratch / f"{count}.tar.gz"
            dump.write_snapshot(snapshot, bodies, count)
            megabytes, _, cpu = extract(wikitab, scratch, snapshot, "CSV")
            print(f"CSV of a snapshot of {count:,} pages: {cpu:.1f} CPU-s, {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
