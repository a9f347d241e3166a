#!/usr/bin/env python3
"""Scores the statements of `extract --auto`. The last line printed is the figure.

    knowledge.py WIKITAB relations CORPUS     the relations and classes of columns, against 250WT's labels
    knowledge.py WIKITAB reach     DIR LANG   statements other than classes, for each row of a folder's tables

Only dbo: properties and classes of resources count. A pair of columns has a relation, and a column a class, if half of its
rows have it. The labels lack some true relations, so precision is a lower bound.
"""
import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations
from pathlib import Path
from typing import NamedTuple, TypedDict
from urllib.parse import unquote

from score import records, run, show, triples

DBO, TYPE = "http://dbpedia.org/ontology/", "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
RESOURCE = re.compile(r"<?http://(?:\w+\.)?dbpedia\.org/resource/([^>]*)>?")
PAGE = "(page)"
FEWEST_ROWS = 3

Column = int | str  # a column's place, or PAGE
Relation = TypedDict("Relation", {"from": Column, "to": Column, "properties": list[str], "literal": bool})


class ColumnClass(TypedDict):
    column: int
    classes: list[str]


class Labels(TypedDict):
    title: str
    headers: list[str]
    links: list[list[list[str]]]
    relations: list[Relation]
    classes: list[ColumnClass]
    unjudged: list[list[Column]]


class Statement(NamedTuple):
    subject: str
    name: str  # of the property, or "a"
    kind: str  # of the value: class, iri, or that of a literal
    value: str


def title_of(iri: str) -> str:
    """Gives "" for a row's node, and for anything else that is no resource."""
    match = RESOURCE.fullmatch(iri)
    return unquote(match[1]) if match and "__" not in match[1] else ""


def statements(wikitab: Path, pages: Path, language: str) -> Iterator[Statement]:
    for iri, predicate, kind, value in triples(wikitab, pages, language):
        subject, target = title_of(iri), title_of(value) if kind == "iri" else value
        if subject and predicate == TYPE and value.startswith(DBO):
            yield Statement(subject, "a", "class", value.removeprefix(DBO))
        elif subject and predicate.startswith(DBO) and target:
            yield Statement(subject, predicate.rsplit("/", 1)[1], kind, target)


class Hierarchy:
    def __init__(self, ontology: Path) -> None:
        self.parents: dict[str, set[str]] = defaultdict(set)
        with gzip.open(ontology, "rt") as lines:
            for match in filter(None, map(re.compile(rf"<{DBO}(\w+)> <[^>]*#subClassOf> <{DBO}(\w+)>").match, lines)):
                self.parents[match[1]].add(match[2])

    def lineage(self, name: str) -> set[str]:
        return {name}.union(*map(self.lineage, self.parents[name]))


def of_half(groups: list[set[str]]) -> set[str] | None:
    """The names that half of the groups have, or None if there are too few to tell."""
    counts = Counter(name for group in groups for name in group)
    return {name for name, count in counts.items() if 2 * count >= len(groups)} if len(groups) >= FEWEST_ROWS else None


class Table:
    """A labelled table, and what the statements of its page say of its columns."""

    def __init__(self, labels: Labels, said: Iterable[Statement]) -> None:
        self.labels = labels
        self.joins: dict[tuple[str, str], set[str]] = defaultdict(set)
        self.literals: dict[str, set[str]] = defaultdict(set)
        self.types: dict[str, set[str]] = defaultdict(set)
        for subject, name, kind, value in said:
            if kind == "iri":
                self.joins[subject, value].add(name)
            elif kind == "class":
                self.types[subject].add(value)
            else:
                self.literals[subject].add(name)

    def cells(self, column: Column) -> list[str]:
        """The first link of each row, or ""."""
        return [next(iter(row[column]), "") if isinstance(column, int) else self.labels["title"] for row in self.labels["links"]]

    def of_things(self, column: Column, known: dict[str, set[str]]) -> set[str] | None:
        return of_half([known[thing] for thing in set(self.cells(column)) - {""}])

    def between(self, source: Column, target: Column) -> set[str] | None:
        pairs = {(one, other) for one, other in zip(self.cells(source), self.cells(target)) if one and other and one != other}
        return of_half([self.joins[pair] for pair in pairs])

    def judge_labels(self) -> Iterator[str]:
        for relation in self.labels["relations"]:
            source, target = relation["from"], relation["to"]
            said = self.of_things(source, self.literals) if relation["literal"] else self.between(source, target)
            if said is not None and not relation["literal"]:
                said |= {"^" + name for name in self.between(target, source) or ()}
            if said is not None:
                yield "found" if said.intersection(relation["properties"]) else "missed"

    def judge_claims(self) -> Iterator[str]:
        allowed: dict[tuple[Column, Column], set[str]] = defaultdict(set)
        for relation in self.labels["relations"]:
            allowed[relation["from"], relation["to"]].update(relation["properties"])
            allowed[relation["to"], relation["from"]].update(name[1:] for name in relation["properties"] if name[0] == "^")
        unjudged = [set(pair) for pair in self.labels["unjudged"]]
        columns: list[Column] = [PAGE, *range(len(self.labels["headers"]))]
        for source, target in permutations(columns, 2):
            said = self.between(source, target)
            is_labelled = allowed[source, target] or allowed[target, source]
            if said and (is_labelled or PAGE not in (source, target) and {source, target} not in unjudged):
                yield "right" if 2 * len(said & allowed[source, target]) >= len(said) else "wrong"

    def judge_classes(self, hierarchy: Hierarchy) -> Iterator[str]:
        for label in self.labels["classes"]:
            said = self.of_things(label["column"], self.types)
            if said is None:
                continue
            fitting = {name for name in said if hierarchy.lineage(name).intersection(label["classes"])}
            vaguer = {above for name in label["classes"] for above in hierarchy.lineage(name)}
            yield "class wrong" if said - fitting - vaguer else "class right" if fitting else "class missed"


def relations(wikitab: Path, corpus: Path) -> dict[str, float]:
    hierarchy, verdicts = Hierarchy(corpus / "ontology/dbo-2026.nt.gz"), Counter[str]()
    for labels in records(corpus / "relations/250wt.jsonl"):
        name = labels["title"].replace("%", "%25").replace("/", "%2F") + ".html"
        table = Table(labels, statements(wikitab, corpus / "pages/en" / name, "en"))
        verdicts.update([*table.judge_labels(), *table.judge_claims(), *table.judge_classes(hierarchy)])

    def share(good: str, *bad: str) -> float:
        return verdicts[good] / max(sum(verdicts[verdict] for verdict in (good, *bad)), 1)

    precision, recall = share("right", "wrong"), share("found", "missed")
    return {"precision": precision, "recall": recall, "f1": 2 * precision * recall / (precision + recall or 1),
            "class_precision": share("class right", "class wrong"), "class_recall": share("class right", "class wrong", "class missed")}


def reach(wikitab: Path, pages: Path, language: str) -> dict[str, float]:
    lines = run(wikitab, "tables", "-c", language, "--pages", pages, "--format", "json")
    rows = sum(len(table["rows"]) for line in lines for table in json.loads(line)["tables"])
    facts = {said for said in statements(wikitab, pages, language) if said.kind != "class"}
    return {"rows": rows, "statements": len(facts), "per_row": len(facts) / rows}


if __name__ == "__main__":
    match sys.argv[1:]:
        case [program, "relations", folder]:
            show(relations(Path(program).resolve(), Path(folder).resolve()))
        case [program, "reach", folder, chapter]:
            show(reach(Path(program).resolve(), Path(folder).resolve(), chapter))
        case _:
            sys.exit(__doc__)
