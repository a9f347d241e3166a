#!/usr/bin/env python3
"""Times `compare` and `diff` on invented outputs, and checks what they count.

    compare.py WIKITAB [TRIPLES]

The old and the new output are written as `extract` writes them, with ten million triples each unless TRIPLES says otherwise.
In the new one, every tenth page has a row inserted and a cell changed. The other graph is as large, and a tenth of it is redirects.
"""
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from meter import measure

ROWS, TRIPLES_OF_ROW, EDITED_EVERY = 100, 10, 10
PREFIXES = """@prefix : <http://dbpedia.org/resource/> . @prefix dbo: <http://dbpedia.org/ontology/> .
@prefix dbp: <http://dbpedia.org/property/> . @prefix dcterms: <http://purl.org/dc/terms/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix prov: <http://www.w3.org/ns/prov#> .
"""
Peak = tuple[str, int, int]  # its name, height and area


def peaks_of(page: int) -> list[Peak]:
    return [(f"Peak_{page}_{row}", 1001 + (page * 31 + row * 17) % 7000, row % 7) for row in range(ROWS)]


def page_text(page: int, peaks: list[Peak]) -> str:
    name = f":List_of_peaks_{page}"
    table = f"{name}__Peaks__table1"
    statements, links, rows = [], [], []
    for number, (peak, height, area) in enumerate(peaks, 1):
        row = f"{name}__Peaks__row{number}"
        statements.append(f":{peak} a dbo:Mountain ; dbo:elevation {height}e0 ; dbo:mountainRange :Range_{area} .\n")
        links.append(f"{name} dbp:peaks {row} .\n")
        rows.append(f'{row} dbp:peak :{peak} ; dbp:height {height} ; dbp:range :Range_{area} ; dbp:hut {len(peak)} ;'
                    f' dbp:notes "The way to {peak}"@en ; dcterms:isPartOf {table} .\n')
    head = f'{table} rdfs:label "Peaks"@en ; prov:wasDerivedFrom <https://en.wikipedia.org/wiki/{name[1:]}#Peaks> .\n'
    return "".join([*statements, *links, *rows, head])


def edited(page: int, peaks: list[Peak]) -> list[Peak]:
    if page % EDITED_EVERY:
        return peaks
    peak, height, area = peaks[50]
    return [(f"New_peak_{page}", 900, 0), *peaks[:50], (peak, height + 100, area), *peaks[51:]]


def graph_text(peaks: list[Peak]) -> str:
    """Each peak stands under another name. One in ten has another height."""
    return "".join(
        f":{peak} dbo:wikiPageRedirects :Mount_{peak} .\n"
        f':Mount_{peak} a dbo:Mountain, dbo:NaturalPlace, dbo:Place ; dbo:elevation {height + (0.2 if row % 10 else 300)}e0 ;'
        f' rdfs:label "{peak}"@en, "{peak}"@de ; dbo:locatedInArea :Area_{area}, :Land ; dbo:prominence {row}e0 .\n'
        for row, (peak, height, area) in enumerate(peaks))


def write(path: Path, texts: Iterable[str]) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.write(PREFIXES)
        file.writelines(texts)


def main(wikitab: str, triples: str = "10000000") -> None:
    pages = range(int(triples) // (ROWS * TRIPLES_OF_ROW))
    peaks, edits = len(pages) * ROWS, len(pages[::EDITED_EVERY])
    with tempfile.TemporaryDirectory() as scratch:
        write(Path(scratch, "old.ttl"), (page_text(page, peaks_of(page)) for page in pages))
        write(Path(scratch, "new.ttl"), (page_text(page, edited(page, peaks_of(page))) for page in pages))
        write(Path(scratch, "graph.ttl"), (graph_text(peaks_of(page)) for page in pages))
        conflicts = peaks // 10
        for command, wanted in [
            ("diff old.ttl new.ttl", f"{edits:,} rows added, {edits:,} rows changed"),
            ("compare old.ttl --with graph.ttl -o added.nt",
             f"{3 * peaks:,} statements: {peaks:,} new, {2 * peaks - conflicts:,} known, {conflicts:,} conflicts"),
        ]:
            # The shell only redirects the summary, and then becomes wikitab.
            memory, seconds, cpu = measure("sh", scratch, "-c", 'exec "$@" >summary.txt', "sh", wikitab, *command.split())
            found = Path(scratch, "summary.txt").read_text(encoding="utf-8").splitlines()[0]
            if found != wanted:
                sys.exit(f"{command} gave {found!r}, not {wanted!r}")
            print(f"{command}: {seconds:.0f} s, {cpu:.0f} s of CPU, {memory:.0f} MB; {found}")


if __name__ == "__main__":
    main(*sys.argv[1:])
