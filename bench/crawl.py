#!/usr/bin/env python3
"""Prints what linking a crawl costs, from WARC to TSV: words per CPU-second, and memory at two sizes.

    crawl.py WIKITAB INDEX DIR [RECORDS]

The crawls have RECORDS (default 500) and ten times as many web pages. Each holds the paragraphs of a saved page in the
folder, without their links. Build the index from other pages than these.
"""
import gzip
import html
import re
import sys
import tempfile
from pathlib import Path

from meter import measure


def web_page(path):
    """Gives a page as a compressed HTTP response, with its size and its number of words."""
    prose = "".join(re.findall(r"<p>.*?</p>", path.read_text(encoding="utf-8", errors="replace"), re.S))
    prose = re.sub(r"<(?!/?p>)[^>]*>", "", re.sub(r"<sup.*?</sup>", "", prose, flags=re.S))
    reply = f"HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n<html><body>{prose}</body></html>".encode()
    return gzip.compress(reply + b"\r\n\r\n"), len(reply), len(html.unescape(re.sub("</?p>", " ", prose)).split())


def write_crawl(path, pages, count):
    total = 0
    with open(path, "wb") as out:
        for number in range(count):
            packed, size, words = pages[number % len(pages)]
            head = (f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Record-ID: <urn:page:{number}>\r\n"
                    f"WARC-Target-URI: http://example.org/{number}\r\nContent-Length: {size}\r\n\r\n")
            out.write(gzip.compress(head.encode()) + packed)
            total += words
    return total


def main(wikitab, index, folder, records="500"):
    pages = [web_page(path) for path in sorted(Path(folder).glob("**/*.html"))[:int(records)]]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for count in (int(records), 10 * int(records)):
            words = write_crawl(scratch / "crawl.warc.gz", pages, count)
            memory, seconds, cpu = measure(Path(wikitab).resolve(), scratch, "link", "--index", Path(index).resolve(), "-o", "out.tsv", "crawl.warc.gz")
            print(f"{count:,} records, {words:,} words: {words / cpu:,.0f} words per CPU-second, {seconds:.1f} s, {memory:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    main(*sys.argv[1:])
