#!/usr/bin/env python3
"""Prints what Spark adds to the cost of a snapshot, and checks that it writes what a local run does.

    spark.py WIKITAB DIR...

The snapshots repeat the saved pages in the folders. It needs Linux and SPARK_HOME; see scripts/servers/spark.sh.
"""
import ctypes
import gzip
import hashlib
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
from dump import body, write_snapshot

SMALL, LARGE = 200, 10_000
SPARK = ["--spark", "local-cluster[2,1,1024]", "--",
         *(f"--conf=spark.{setting}" for setting in ("ui.enabled=false", "master.rest.enabled=false", "driver.host=127.0.0.1"))]
SET_CHILD_SUBREAPER = 36  # executors that outlive their driver count too


def cpu_seconds(wikitab, scratch, *args):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    home = {"XDG_CACHE_HOME": str(scratch), "XDG_CONFIG_HOME": str(scratch), "SPARK_LOCAL_IP": "127.0.0.1", "SPARK_SCALA_VERSION": "2.13"}
    run = subprocess.run([wikitab, "extract", "--auto", *args], cwd=scratch, env={**os.environ, **home}, capture_output=True, text=True)
    if run.returncode:
        sys.exit(run.stderr)
    try:
        while os.wait():
            pass
    except ChildProcessError:
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def digest(path):
    with gzip.open(path) as text:
        return hashlib.file_digest(text, "sha256").digest()


def main(wikitab, *folders):
    ctypes.CDLL(None).prctl(SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    bodies = [body(path) for folder in folders for path in sorted(folder.glob("*.html"))]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        small_size, size = (write_snapshot(scratch / f"{count}.tar.gz", bodies, count) / 1e9 for count in (SMALL, LARGE))
        small, large = (f"--pages={count}.tar.gz" for count in (SMALL, LARGE))
        first_pass = cpu_seconds(wikitab, scratch, large, "--limit=1", "-o", "one.nt")
        local = first_pass + cpu_seconds(wikitab, scratch, large, "-o", "local.nt.gz")
        print(f"{LARGE:,} pages, {size:.2f} GB unpacked, give {(scratch / 'local.nt.gz').stat().st_size / 1e6:.0f} MB of .nt.gz")
        print(f"local: {local / size:.1f} CPU s a GB, of which the first pass takes {first_pass / size:.1f}", flush=True)
        cold, warm, whole = (cpu_seconds(wikitab, scratch, pages, "-o", output, *SPARK)
                             for pages, output in ((small, "cold.nt.gz"), (small, "warm.nt.gz"), (large, "spark.nt.gz")))
        rate = (whole - warm) / (size - small_size)
        print(f"Spark: {rate:.1f} CPU s a GB, {warm - rate * small_size:.0f} CPU s a job, and {cold - warm:.0f} more for the first job")
        if digest(scratch / "spark.nt.gz") != digest(scratch / "local.nt.gz"):
            sys.exit("the outputs differ")
        print("the outputs are the same")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
