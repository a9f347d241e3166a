#!/usr/bin/env python3
"""Draws statements to be judged by reading: first a page, and then one of its statements.

    go run ./bench/statements DIR... | draw_statements.py SEED COUNT
"""
import random
import sys
from collections import defaultdict


def main(seed: str, count: str) -> None:
    by_page: dict[str, list[list[str]]] = defaultdict(list)
    for line in sys.stdin:
        kind, page, *fields = line.rstrip("\n").split("\t")
        if kind == "S":
            by_page[page].append(fields)
    draw = random.Random(int(seed))
    for number, page in enumerate(draw.sample(sorted(by_page), int(count)), start=1):
        headings, _, subject, predicate, value, row = draw.choice(by_page[page])
        print(f"#{number} {page} § {headings}\n  {subject} {predicate} {value}\n  row: {row}\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
