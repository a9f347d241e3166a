#!/usr/bin/env python3
"""Prints what a dump costs: memory and time on snapshots of 5,000 and 50,000 pages, and what a second core gains.

    dump.py WIKITAB growth|cores DIR...

The snapshots repeat the saved pages in the folders under new titles, each with two redirects. They take about 5 GB of
the temporary folder, with their output. The second core is measured on Linux only.
"""
import json
import os
import shutil
import struct
import sys
import tarfile
import tempfile
import zlib
from pathlib import Path

import meter


def deflated(data):
    """Gives data with deflate blocks that can follow any others, so a page is compressed once however often it is used."""
    packer = zlib.compressobj(6, wbits=-15)
    return data, packer.compress(data) + packer.flush(zlib.Z_FULL_FLUSH)


def body(path):
    text = json.dumps({"html": path.read_text(encoding="utf-8", errors="replace")}, ensure_ascii=False)
    for sign in "<>&":  # as Wikimedia's encoder writes them
        text = text.replace(sign, f"\\u{ord(sign):04x}")
    return deflated(text.encode() + b"}\n")


def write_snapshot(path, bodies, count):
    parts = []
    for number in range(count):
        name = f"Page {number}"
        start = {"name": name, "version": {"identifier": number + 1}, "namespace": {"identifier": 0},
                 "is_part_of": {"identifier": "enwiki"}, "redirects": [{"name": f"{name} ({other})"} for other in "ab"]}
        parts += deflated(json.dumps(start)[:-1].encode() + b', "article_body": '), bodies[number * 997 % len(bodies)]
    member = tarfile.TarInfo("enwiki_0.ndjson")
    member.size = sum(len(data) for data, _ in parts)
    parts = [deflated(member.tobuf()), *parts, deflated(bytes(-member.size % 512 + 1024))]
    checksum = size = 0
    with open(path, "wb") as out:
        out.write(b"\x1f\x8b\x08" + bytes(7))
        for data, packed in parts:
            checksum, size = zlib.crc32(data, checksum), size + len(data)
            out.write(packed)
        out.write(b"\x03\x00" + struct.pack("<II", checksum, size % 2**32))
    return size


def measure(wikitab, scratch, *args, cores=None, indexed=True):
    if not indexed:
        shutil.rmtree(scratch / "cache", ignore_errors=True)
    for earlier in ("domain_settings.yaml", "out.ttl"):
        (scratch / earlier).unlink(missing_ok=True)
    return meter.measure(wikitab, scratch, *args, cores=cores)


def extract(*paths):
    return "extract", "--auto", "-o", "out.ttl", *(f"--pages={path}" for path in paths)


def growth(wikitab, scratch, bodies):
    costs = {}
    for count in (5_000, 50_000):
        snapshot = scratch / f"{count}.tar.gz"
        size = write_snapshot(snapshot, bodies, count)
        print(f"{count:,} pages: {size / 1e9:.1f} GB, {snapshot.stat().st_size / 1e9:.2f} GB compressed", flush=True)
        for name, args, indexed in (("extract --auto, with the first pass", extract(snapshot), False),
                                    ("explore", ("explore", "--pages", snapshot), True)):
            cost = measure(wikitab, scratch, *args, indexed=indexed)
            first = costs.setdefault(name, cost)
            ratios = "" if first is cost else "; times {:.2f}, {:.1f} and {:.1f}".format(*(a / b for a, b in zip(cost, first)))
            print("  {}: {:.0f} MB, {:.1f} s, {:.1f} CPU s{}".format(name, *cost, ratios), flush=True)
        snapshot.unlink()


def second_core(wikitab, scratch, bodies, folders):
    cores = sorted(os.sched_getaffinity(0))[:2]
    snapshot = scratch / "cores.tar.gz"
    write_snapshot(snapshot, bodies, 5_000)
    for name, args, indexed in (("folders", extract(*folders), True), ("snapshot, with the first pass", extract(snapshot), False),
                                ("snapshot, indexed", extract(snapshot), True)):
        runs = [[measure(wikitab, scratch, *args, cores=cores[:n], indexed=indexed)[1] for n in (1, 2)] for _ in range(3)]
        one, two = map(min, zip(*runs))
        print(f"{name}: {one:.2f} s on one core, {two:.2f} s on two, best of three: {one / two:.2f} times", flush=True)


def main(measures, wikitab, *folders):
    bodies = [body(path) for folder in folders for path in sorted(folder.glob("*.html"))]
    with tempfile.TemporaryDirectory() as scratch:
        if measures == "growth":
            growth(wikitab, Path(scratch), bodies)
        else:
            second_core(wikitab, Path(scratch), bodies, folders)


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[2] not in ("growth", "cores"):
        sys.exit(__doc__)
    main(sys.argv[2], *(Path(argument).resolve() for argument in (sys.argv[1], *sys.argv[3:])))
