"""Measures one run of wikitab, for the other scripts."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# A child's peak memory starts at its parent's, so a small process starts and measures each run.
METER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(os.waitstatus_to_exitcode(status), usage.ru_maxrss, time.perf_counter() - start, usage.ru_utime + usage.ru_stime)
"""


def measure(wikitab, scratch, *args, cores=None):
    """Gives a run's peak resident memory in MB, its seconds, and its CPU seconds. Its home is in the scratch folder."""
    cache = str(Path(scratch, "cache"))
    with tempfile.TemporaryFile() as said:
        code, memory, seconds, cpu = subprocess.check_output(
            [sys.executable, "-S", "-c", METER, wikitab, *args], cwd=scratch, stderr=said, preexec_fn=cores and (lambda: os.sched_setaffinity(0, cores)),
            env={**os.environ, "HOME": cache, "XDG_CACHE_HOME": cache, "XDG_CONFIG_HOME": str(scratch)}).split()
        if int(code):
            said.seek(0)
            sys.exit(f"wikitab {args[0]} exited {int(code)}:\n{said.read()[-2000:].decode(errors='replace')}")
    return int(memory) * (1 if sys.platform == "darwin" else 1024) / 1e6, float(seconds), float(cpu)
