"""link_index.py WIKITAB PAGES COUNT...: the cost of indexing so many pages, which are those of PAGES under new names."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

wikitab, folder, *counts = sys.argv[1:]
pages = sorted(Path(folder).resolve().glob("*.html"))
for count in map(int, counts):
    with tempfile.TemporaryDirectory() as scratch:
        copies, index = Path(scratch, "pages"), Path(scratch, "index")
        copies.mkdir()
        for number in range(count):
            page = pages[number % len(pages)]
            (copies / f"{page.stem}_{number}.html").symlink_to(page)
        build = subprocess.Popen([wikitab, "link", "index", "-c", "en", "--pages", copies, "-o", index])
        usage = os.wait4(build.pid, 0)[2]
        print(f"{count} pages: {usage.ru_maxrss / 1024:.0f} MB at most, {usage.ru_utime + usage.ru_stime:.0f} CPU-s,",
              f"a file of {index.stat().st_size / 1e6:.0f} MB, {usage.ru_oublock * 512 / 1e6:.0f} MB written in all", flush=True)
