#!/usr/bin/env python3
"""Scores a built wikitab through its command line. The last line printed is the figure.

    score.py WIKITAB cases   DIR           small pages, each beside its right result
    score.py WIKITAB wtq     DIR           WikiTableQuestions' gold rows
    score.py WIKITAB lint    DIR LANG      faults in the RDF that --auto writes for a folder of pages
    score.py WIKITAB carb    GOLD.tsv      facts from prose, by the CaRB measure
"""
import datetime
import json
import os
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter, defaultdict
from decimal import Decimal
from pathlib import Path

XSD = "http://www.w3.org/2001/XMLSchema#"
TRIPLE = re.compile(r'(<[^>]*>|_:\S+) <([^>]*)> (?:<([^>]*)>|_:\S+|"(.*)"(?:\^\^<([^>]*)>|@[\w-]+)?) \.$')
LEXICAL = {
    "integer": r"[+-]?\d+", "nonNegativeInteger": r"\+?\d+", "positiveInteger": r"\+?0*[1-9]\d*",
    "decimal": r"[+-]?(\d+\.?\d*|\.\d+)", "double": r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?",
    "gYear": r"-?\d{4,}", "gYearMonth": r"-?\d{4,}-(0[1-9]|1[0-2])", "date": r"-?\d{4,}-\d\d-\d\d",
}
LEXICAL["float"] = LEXICAL["double"]
ESCAPE = re.compile(r"\\(u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|.)")
KINDS = {"gYear": "year", "gYearMonth": "month", "date": "date"}


def run(wikitab, *args):
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([wikitab, *map(str, args)], cwd=folder, capture_output=True, encoding="utf-8",
                              stdin=subprocess.DEVNULL, env={**os.environ, "XDG_CONFIG_HOME": folder})
    if done.returncode not in (0, 3):
        raise RuntimeError(f"wikitab {args[0]} exited {done.returncode}: {done.stderr.strip()[-150:]}")
    return [line for line in done.stdout.split("\n") if line]


def records(path):
    return [json.loads(line) for line in Path(path).read_text().split("\n") if line]


def triples(wikitab, pages, lang):
    """Yields (subject, predicate, kind, value); the kind is iri, number, year, month, date, text or ill-typed."""
    for line in run(wikitab, "extract", "--auto", "-c", lang, "--pages", pages, "--format", "nt", "-o", "-"):
        match = TRIPLE.match(line)
        if not match:
            raise RuntimeError(f"not N-Triples: {line[:120]}")
        subject, predicate, iri, text, datatype = match.groups()
        if text is None:
            yield subject, predicate, "iri", iri or ""
            continue
        text, name = ESCAPE.sub(unescape, text), (datatype or "").removeprefix(XSD)
        if name not in LEXICAL:
            yield subject, predicate, "text", text
        else:
            yield subject, predicate, KINDS.get(name, "number") if well_typed(text, name) else "ill-typed", text


def unescape(match):
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else dict(zip("tbnrf", "\t\b\n\r\f")).get(code, code)


def well_typed(text, name):
    if name == "date" and re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        try:
            datetime.date.fromisoformat(text)
        except ValueError:
            return False
    return bool(re.fullmatch(LEXICAL[name], text, re.ASCII))


def case_faults(wikitab, page, want):
    if "tables" in want:
        got = json.loads(run(wikitab, "tables", "-c", want["lang"], "--pages", page, "--format", "json")[0])["tables"]
        got = [{key: table[key] for key in ("section", "headers", "rows")} for table in got]
        if got != want["tables"]:
            yield f"tables are {json.dumps(got, ensure_ascii=False)}"
    if "has" in want or "lacks" in want:  # the Go test of the cases also checks their patterns
        def key(kind, value):
            return kind, Decimal(value) if kind == "number" else value

        base = f"http://{'' if want['lang'] == 'en' else want['lang'] + '.'}dbpedia.org/resource/"
        found = {key(kind, value.removeprefix(base)) for _, _, kind, value in triples(wikitab, page, want["lang"])}
        yield from (f"no {v}" for v in want.get("has", []) if key(*v.split(":", 1)) not in found)
        yield from (f"has {v}" for v in want.get("lacks", []) if key(*v.split(":", 1)) in found)
        yield from (f"ill-typed {value}" for kind, value in found if kind == "ill-typed")


def cases(wikitab, folder):
    files, failed = sorted(Path(folder).glob("*.json")), 0
    for file in files:
        try:
            faults = list(case_faults(wikitab, file.with_suffix(".html"), json.loads(file.read_text())))
        except (RuntimeError, IndexError) as error:
            faults = [str(error)]
        if faults:
            failed += 1
            print(f"{file.stem}: {'; '.join(faults)}")
    return {"right": len(files) - failed, "cases": len(files)}


def wtq(wikitab, folder):
    """A gold row is found when one row of ours holds all its cells, white space aside. The gold has flaws."""
    def cells(row):
        return {re.sub(r"\s", "", unicodedata.normalize("NFKC", cell)) for cell in row} - {""}

    lines = run(wikitab, "tables", "-c", "en", "--pages", Path(folder) / "pages", "--format", "json")
    pages = {page["title"].replace("_", " "): page["tables"] for page in map(json.loads, lines)}
    found, as_data = [], []
    for gold in records(Path(folder) / "gold.jsonl"):
        tables = pages.get(gold["title"], [])
        data = [cells(row) for table in tables for row in table["rows"]]
        for table in tables:
            if table.get("reshaped"):  # it was turned or split, so a gold row's cells may lie in any of its rows
                data.append(cells(sum(table["rows"], table["headers"])))
        other = [cells(row) for table in tables for row in table["other_rows"] + [table["headers"]]]
        rows = [cells(row) for row in gold["rows"]]
        in_data = [any(row <= ours for ours in data) for row in rows]
        as_data.append(sum(in_data) / len(rows))
        found.append(sum(hit or any(row <= ours for ours in other) for hit, row in zip(in_data, rows)) / len(rows))
    return {"rows_found": sum(found) / len(found), "as_data_rows": sum(as_data) / len(found), "tables": len(found)}


def lint(wikitab, folder, lang):
    debris = re.compile(r"\[(\d{1,3}|[a-z]|n[bo]t?[ae]? ?\d+|citation needed)\]|\.mw-parser-output|^[-–—]?$")
    count = Counter()
    for subject, predicate, kind, value in triples(wikitab, folder, lang):
        count["triples"] += 1
        if kind != "iri" or ("/resource/" in value and "__" not in value):  # rows and sources are not cells' links
            count[kind] += 1
        iris = subject.strip("<>") + predicate + (value if kind == "iri" else "")
        broken = re.search(r'[\x00-\x20"<>\\^`{|}]|%(?![0-9A-Fa-f]{2})', iris)
        if broken or kind == "ill-typed" or (kind == "text" and debris.search(value)):
            fault = "invalid" if broken or kind == "ill-typed" else "debris"
            count[fault] += 1
            if count[fault] <= 10:
                print(f"{fault}: {subject} {predicate} {value[:100]!r}")
    return {key: count[key] for key in ("triples", "iri", "number", "date", "text", "debris", "invalid")}


def carb_pair(gold, ours):
    """Word precision and recall of one (relation, subject, object) against one of the gold."""
    def overlap(ours):
        shared = predicted = wanted = 0
        for slot, (want, got) in enumerate(zip(gold, ours)):
            want, got = Counter(want.split()), Counter(got.split())
            common = (want & got).total()
            if slot == 0 and (got - want)["be"] and want.keys() & {"be", "is", "am", "are", "was", "were", "been", "being"}:
                common += 1
            if (slot == 0 and not common) or (want and not got):
                return 0, 0
            if want:
                shared, predicted, wanted = shared + common, predicted + got.total(), wanted + want.total()
        return shared / predicted, shared / wanted

    reported = any(verb in gold[0] for verb in ("said", "told", "added", "adds", "says"))
    return max(overlap(ours), overlap((ours[0], ours[2], ours[1])) if reported else (0, 0))


def carb_gold(file):
    gold = defaultdict(list)
    for line in Path(file).read_text().splitlines():
        sentence, relation, *args = line.strip().split("\t")
        args = [arg for arg in args if "C: " not in arg] or [""]
        gold[sentence].append((relation, args[0], " ".join(args[1:])))
    return gold


def carb_score(gold, found):
    precision = recall = 0
    for wanted, ours in zip(gold.values(), found):
        pairs = {(g, o): carb_pair(want, got) for g, want in enumerate(wanted) for o, got in enumerate(ours)}
        recall += sum(max((pairs[g, o][1] for o in range(len(ours))), default=0) for g in range(len(wanted)))
        while pairs:
            g, o = max(pairs, key=lambda pair: pairs[pair][0])
            precision += pairs[g, o][0]
            pairs = {pair: score for pair, score in pairs.items() if pair[0] != g and pair[1] != o}
    precision, recall = precision / max(sum(map(len, found)), 1), recall / sum(map(len, gold.values()))
    return {"precision": precision, "recall": recall, "f1": 2 * precision * recall / (precision + recall or 1)}


def carb(wikitab, file):
    """Scores the default output: no confidence threshold is searched for."""
    gold = carb_gold(file)
    with tempfile.NamedTemporaryFile("w", suffix=".txt", encoding="utf-8") as text:
        text.write("\n".join(gold) + "\n")
        text.flush()
        lines = run(wikitab, "facts", "--lines", "--no-coref", "--format", "json", text.name)
    if len(lines) != len(gold):
        raise RuntimeError(f"{len(gold)} lines in, {len(lines)} documents out")
    found = [[(f["relation"], f["subject"], f["object"]) for f in json.loads(line)["entity_list"]] for line in lines]
    return carb_score(gold, found)


def show(figures):
    print(", ".join(f"{name} {value:.3f}" if isinstance(value, float) else f"{name} {value}" for name, value in figures.items()))


if __name__ == "__main__":
    measures = {f.__name__: f for f in (cases, wtq, lint, carb)}
    if len(sys.argv) < 4 or sys.argv[2] not in measures:
        sys.exit(__doc__)
    program, measure, *arguments = sys.argv[1:]
    lang = [arguments.pop()] if measure == "lint" else []
    show(measures[measure](Path(program).resolve(), *(Path(a).resolve() for a in arguments), *lang))
