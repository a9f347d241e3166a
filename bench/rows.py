#!/usr/bin/env python3
"""Draws rows from the HTML of saved pages, and prints each with the triples of `extract --auto`, to be judged by reading.

    rows.py WIKITAB SEED COUNT LANG DIR...

It draws a page, then one of its wikitables, then one of that table's rows with a data cell, and uses no code of wikitab
for that. Links are printed as [text](title), pictures as {label}, and lines end in ¶. "above" has the cells that reach down into the row.

The triples are those of the node that shares most words with the row. Where `tables` has set the row aside, its kind is printed
instead. Where it has turned, stacked or unwrapped the table, the row is spread over several nodes, and each is printed with its
first value and those that the row has. "LITTLE IN COMMON" warns that the node may be another row's, and this one lost.
"""
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

MOST_HEADER_ROWS, LONGEST_TEXT = 3, 160
NEARLY_ALL, TOO_FEW = 0.9, 0.5  # shares of a row's words
CLOSE = 0.02  # two nodes whose likeness to a row differs by less are both printed
ROW_NODE = re.compile(r"<(\S*?__row\d+)(\S*)> <(\S+)> (.*) \.")
NAMESPACE = re.compile(r"http://(\w+\.)?dbpedia\.org/(resource|property|datatype)/|http://www\.w3\.org/[^#>]*#")

Nodes = dict[str, list[tuple[str, str]]]  # each row's properties and values


@dataclass
class Cell:
    is_header: bool
    spans: dict[str, int]
    text: str = ""  # what the page shows
    marked: str = ""  # the same with its links and pictures

    def __str__(self) -> str:
        return "".join(f"<{name} {size}>" for name, size in self.spans.items()) + shorten(" ".join(self.marked.split()))


@dataclass
class Table:
    is_wikitable: bool
    heading: str
    is_in_navbox: bool
    rows: list[list[Cell]] = field(default_factory=list)

    def data_rows(self) -> list[int]:
        return [at for at, row in enumerate(self.rows) if at > 0 and any(not cell.is_header and cell.text.strip() for cell in row)]

    def reaching(self, at: int) -> list[Cell]:
        """The cells of earlier rows that span down into a row."""
        return [cell for above in range(at) for cell in self.rows[above] if above + cell.spans.get("rowspan", 1) > at]


@dataclass
class Reading:
    """What wikitab makes of a page."""

    nodes: Nodes = field(default_factory=lambda: defaultdict(list))
    table_of: dict[str, str] = field(default_factory=dict)  # by a row's node
    kept: list[tuple[str, set[str]]] = field(default_factory=list)  # the words of each row of data, after ""
    aside: list[tuple[str, set[str]]] = field(default_factory=list)  # those of each other row, after its kind
    reshaped: list[tuple[str, set[str]]] = field(default_factory=list)  # those of each rearranged table, after its reshaping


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
        is_apart = not {"reference", "sortkey", "mw-editsection", "navbar"}.isdisjoint(classes)
        is_hidden = tag == "style" or is_apart or "display:none" in named.get("style", "").replace(" ", "")
        if self.hidden or is_hidden:
            if tag not in ("br", "img", "link", "meta") and (not self.hidden or tag == self.hidden[0]):
                self.hidden.append(tag)
        elif tag == "table":
            is_in_navbox = "navbox-inner" in classes or any(outer.is_in_navbox for outer in self.open)
            self.open.append(Table("wikitable" in classes, self.heading, is_in_navbox))
            self.tables.append(self.open[-1])
        elif tag == "tr" and self.open:
            self.open[-1].rows.append([])
        elif tag in ("td", "th") and self.open and self.open[-1].rows:
            sizes = {name: named.get(name, "") for name in ("colspan", "rowspan")}
            spans = {name: int(size) for name, size in sizes.items() if size.isdecimal() and size != "1"}
            self.open[-1].rows[-1].append(Cell(tag == "th", spans))
        elif tag in ("h2", "h3", "h4", "h5"):
            self.heading, self.in_heading = "", True
        elif tag == "a":
            self.link = named.get("title") or unquote(named.get("href", ""))[-30:]
            self.write("", "[")
        elif tag == "img":
            self.write("", "{" + named.get("alt", "")[:30] + "}")
        elif tag in ("br", "li", "p"):
            self.write(" ", " ¶ ")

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
            self.write("", "]" if cell and cell.marked.endswith("[" + self.link) else f"]({self.link})")
            self.link = None

    def handle_data(self, text: str) -> None:
        if self.hidden:
            return
        if self.in_heading:
            self.heading += text
        self.write(text, text)

    def cell(self) -> Cell | None:
        rows = self.open[-1].rows if self.open else []
        return rows[-1][-1] if rows and rows[-1] else None

    def write(self, text: str, marked: str) -> None:
        cell = self.cell()
        if cell:
            cell.text += text
            cell.marked += marked


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"


def words(text: str) -> set[str]:
    return set(re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=\d),(?=\d)", "", text).lower()))


def run(wikitab: Path, *arguments: str) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        return subprocess.run([str(wikitab), *arguments], cwd=scratch, capture_output=True, text=True, check=False).stdout.split("\n")


def read(wikitab: Path, language: str, page: Path) -> Reading:
    reading, source = Reading(), ("-c", language, "--pages", str(page))
    for triple in filter(None, map(ROW_NODE.fullmatch, run(wikitab, "extract", "--auto", *source, "--format", "nt", "-o", "-"))):
        row, part, predicate, value = triple.groups()
        if predicate.endswith("isPartOf"):
            reading.table_of[row] = value
        elif row not in value:
            name = re.split("[/#]", predicate)[-1]
            value = NAMESPACE.sub("", value).removesuffix("@" + language)
            reading.nodes[row].append((part[2:] + "." * bool(part) + "dbo:" * ("/ontology/" in predicate) + name, shorten(value)))
    for line in filter(None, run(wikitab, "tables", *source, "--format", "json")):
        for table in json.loads(line)["tables"]:
            rows = [words(" ".join(row)) for row in table["rows"]]
            headers = words(" ".join(table["headers"]))
            reading.kept += [("", row) for row in rows]
            reading.aside += [(kind, words(" ".join(row))) for kind, row in zip(table.get("other_kinds", []), table["other_rows"])]
            reading.aside.append(("header", headers))
            if table.get("reshaped", "split") != "split":
                reading.reshaped.append((table["reshaped"], headers.union(*rows)))
    return reading


def closest(wanted: set[str], candidates: list[tuple[str, set[str]]]) -> tuple[float, str]:
    """The largest share of the wanted words that a candidate has, and that candidate's label. Other words count a little against it."""
    shares = [(len(wanted & found) / max(len(wanted), 1) - len(found - wanted) / 100_000, label) for label, found in candidates]
    return max(shares, default=(0.0, ""))


def value_words(triples: list[tuple[str, str]]) -> set[str]:
    return words(" ".join(value.split("^^")[0] for _, value in triples))


def print_node(node: str, triples: list[tuple[str, str]]) -> None:
    print(f"  {node.split('__', 1)[1]}: " + "; ".join(f"{name} {value}" for name, value in triples))


def show_spread(shown: set[str], marked: set[str], reading: Reading) -> None:
    """Prints the nodes of the table that has most of a row's words, with the triples that the row may have given."""
    tables: dict[str, set[str]] = defaultdict(set)
    for node, triples in reading.nodes.items():
        tables[reading.table_of.get(node, "")] |= value_words(triples)
    _, table = closest(marked, list(tables.items()))
    nodes = {node: triples for node, triples in reading.nodes.items() if reading.table_of.get(node, "") == table}
    hits = Counter(triple[0] for triples in nodes.values() for triple in triples if shown >= value_words([triple]) > set())
    most = max(hits.values(), default=0)
    for node, triples in nodes.items():
        # A turned row is one property of every node, even where its value has changed its form.
        own = [triple for triple in triples if hits[triple[0]] == most > 2 or most <= 2 and value_words([triple]) & shown]
        if own:
            print_node(node, list(dict.fromkeys(triples[:1] + own)))


def show_triples(table: Table, at: int, reading: Reading) -> None:
    shown = words(" ".join(cell.text for cell in table.rows[at]))
    marked = words(" ".join(cell.marked for cell in table.rows[at] + table.reaching(at)))
    in_row, _ = closest(shown, reading.kept)
    in_other, kind = closest(shown, reading.aside)
    in_reshaped, reshaping = closest(shown, reading.reshaped)
    if in_other >= NEARLY_ALL and in_other > in_row:
        print(f"  read as: {kind}")
        return
    if in_reshaped >= NEARLY_ALL and in_reshaped > in_row:
        print(f"  the table is {reshaping}")
        show_spread(shown, marked, reading)
        return

    def likeness(node: str) -> float:
        found = value_words(reading.nodes[node])
        in_section = words(table.heading) <= words(node.split("__", 1)[1])
        return len(marked & found) + in_section - len(found - marked) / 100

    if in_row < TOO_FEW:
        print("  LITTLE IN COMMON")
    ranked = sorted(reading.nodes, key=likeness, reverse=True)
    for node in ranked[:1]:
        print_node(node, reading.nodes[node])
    if len(ranked) > 1 and likeness(ranked[0]) - likeness(ranked[1]) < CLOSE:
        print("  or else")
        print_node(ranked[1], reading.nodes[ranked[1]])


def show(number: int, page: str, table: Table, at: int, reading: Reading) -> None:
    print(f"\n#{number} {page} § {table.heading.strip()}, row {at}" + ", in a navbox" * table.is_in_navbox)
    for above, row in enumerate(table.rows[:min(at, MOST_HEADER_ROWS)]):
        if above == 0 or all(cell.is_header for cell in row) or len(table.rows[above - 1]) == 1 or table.reaching(above) and above == 1:
            print("  top:  ", " | ".join(map(str, row)))
    if table.reaching(at):
        print("  above:", " | ".join(map(str, table.reaching(at))))
    print("  row:  ", " | ".join(map(str, table.rows[at])))
    show_triples(table, at, reading)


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
        show(number, page.name, table, draw.choice(table.data_rows()), read(Path(wikitab).resolve(), language, page))
        if number == int(count):
            break


if __name__ == "__main__":
    if len(sys.argv) < 6:
        sys.exit(__doc__)
    main(*sys.argv[1:])
