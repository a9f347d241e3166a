#!/usr/bin/env python3
"""Draws rows from the HTML of saved pages, and prints each with the triples of `extract --auto`, to be judged by reading.

    rows.py WIKITAB SEED COUNT LANG DIR...

It draws a page, then one of its wikitables, then one of that table's rows with a data cell, and uses no code of wikitab
for that. The triples are those of the row's node that shares most words with the row, so a row that is lost, turned or set
aside shows the triples of another. Links are printed as [text](title), and lines end in ¶.
"""
import random
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

MOST_HEADER_ROWS, LONGEST_TEXT = 3, 160
ROW_NODE = re.compile(r"<(\S*?__row\d+)(\S*)> <(\S+)> (.*) \.")
NAMESPACE = re.compile(r"http://(\w+\.)?dbpedia\.org/(resource|property|datatype)/|http://www\.w3\.org/[^#>]*#")

Nodes = dict[str, list[tuple[str, str]]]  # each row's properties and values


@dataclass
class Cell:
    is_header: bool
    spans: str
    text: str = ""

    def __str__(self) -> str:
        return self.spans + shorten(" ".join(self.text.split()))


@dataclass
class Table:
    is_wikitable: bool
    heading: str
    rows: list[list[Cell]] = field(default_factory=list)

    def data_rows(self) -> list[int]:
        return [at for at, row in enumerate(self.rows) if at > 0 and any(not cell.is_header and cell.text.strip() for cell in row)]


class Tables(HTMLParser):
    """Collects the cells of all tables, without footnote marks and hidden text."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self.open: list[Table] = []
        self.hidden: list[str] = []
        self.link: str | None = None
        self.heading, self.in_heading = "", False
        self.feed(markup)

    def handle_starttag(self, tag: str, attributes: list[tuple[str, str | None]]) -> None:
        named = {name: value or "" for name, value in attributes}
        classes = named.get("class", "").split()
        is_hidden = tag == "style" or "reference" in classes or "display:none" in named.get("style", "").replace(" ", "")
        if self.hidden or is_hidden:
            if tag not in ("br", "img", "link", "meta") and (not self.hidden or tag == self.hidden[0]):
                self.hidden.append(tag)
        elif tag == "table":
            self.open.append(Table("wikitable" in classes, self.heading))
            self.tables.append(self.open[-1])
        elif tag == "tr" and self.open:
            self.open[-1].rows.append([])
        elif tag in ("td", "th") and self.open and self.open[-1].rows:
            spans = "".join(f"<{name} {named[name]}>" for name in ("colspan", "rowspan") if named.get(name, "1") != "1")
            self.open[-1].rows[-1].append(Cell(tag == "th", spans))
        elif tag in ("h2", "h3", "h4", "h5"):
            self.heading, self.in_heading = "", True
        elif tag == "a":
            self.link = named.get("title") or unquote(named.get("href", ""))[-30:]
            self.write("[")
        elif tag in ("br", "li", "p"):
            self.write(" ¶ ")

    def handle_endtag(self, tag: str) -> None:
        if self.hidden:
            if tag == self.hidden[-1]:
                self.hidden.pop()
        elif tag == "table" and self.open:
            self.open.pop()
        elif tag in ("h2", "h3", "h4", "h5"):
            self.in_heading = False
        elif tag == "a" and self.link is not None:
            cell = self.cell()
            self.write("]" if cell and cell.text.endswith("[" + self.link) else f"]({self.link})")
            self.link = None

    def handle_data(self, text: str) -> None:
        if self.hidden:
            return
        if self.in_heading:
            self.heading += text
        self.write(text)

    def cell(self) -> Cell | None:
        rows = self.open[-1].rows if self.open else []
        return rows[-1][-1] if rows and rows[-1] else None

    def write(self, text: str) -> None:
        cell = self.cell()
        if cell:
            cell.text += text


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"


def words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", re.sub(r"(?<=\d),(?=\d)", "", text).lower()))


def row_nodes(wikitab: Path, language: str, page: Path) -> Nodes:
    """The triples of each row's node and of the nodes under it, in short form."""
    with tempfile.TemporaryDirectory() as scratch:
        command = [str(wikitab), "extract", "--auto", "-c", language, "--pages", str(page), "--format", "nt", "-o", "-"]
        lines = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False).stdout.splitlines()
    nodes: Nodes = defaultdict(list)
    for triple in filter(None, map(ROW_NODE.fullmatch, lines)):
        row, part, predicate, value = triple.groups()
        if not predicate.endswith("isPartOf") and row not in value:
            name = re.split("[/#]", predicate)[-1]
            value = NAMESPACE.sub("", value).removesuffix("@" + language)
            nodes[row].append((part[2:] + "." * bool(part) + "dbo:" * ("/ontology/" in predicate) + name, shorten(value)))
    return nodes


def show(number: int, page: str, table: Table, at: int, nodes: Nodes) -> None:
    print(f"\n#{number} {page} § {table.heading.strip()}, row {at}")
    for above, row in enumerate(table.rows[:min(at, MOST_HEADER_ROWS)]):
        if above == 0 or all(cell.is_header for cell in row):
            print("  head:", " | ".join(map(str, row)))
    print("  row: ", " | ".join(map(str, table.rows[at])))
    wanted = words(" ".join(cell.text for cell in table.rows[at]))

    def likeness(node: str) -> float:
        found = words(" ".join(value.split("^^")[0] for _, value in nodes[node]))
        return len(wanted & found) - len(found - wanted) / 100

    best = max(nodes, key=likeness, default=None)
    triples = "; ".join(f"{name} {value}" for name, value in nodes[best]) if best else "nothing"
    print(f"  {best.split('__', 1)[1] if best else ''}: {triples}")


def main(wikitab: str, seed: str, count: str, language: str, *folders: str) -> None:
    draw = random.Random(int(seed))
    pages = sorted(page for folder in folders for page in Path(folder).resolve().glob("*.html"))
    draw.shuffle(pages)
    number = 0
    for page in pages:
        tables = [table for table in Tables(page.read_text(errors="replace")).tables if table.is_wikitable and table.data_rows()]
        if not tables:
            continue
        number += 1
        table = draw.choice(tables)
        show(number, page.name, table, draw.choice(table.data_rows()), row_nodes(Path(wikitab).resolve(), language, page))
        if number == int(count):
            break


if __name__ == "__main__":
    if len(sys.argv) < 6:
        sys.exit(__doc__)
    main(*sys.argv[1:])
