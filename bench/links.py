"""links.py WIKITAB PAGES [FIFTH...]: links against the editors', with a fifth of the pages as the test and the rest as the index."""
import gzip
import html
import re
import sys
import tempfile
import uuid
from collections import Counter, defaultdict
from pathlib import Path
from urllib.parse import unquote

from score import run


def editor_links(markup):
    for href, label in re.findall(r'<a href="(?://\w+\.wikipedia\.org)?/wiki/([^":#]+)"[^>]*>([^<]+)</a>', markup):
        yield html.unescape(label), unquote(html.unescape(href))


def link_test(index_pages, test_pages):
    """The test pages' prose without its links, and the capitalised links whose target the index pages know."""
    known = {target for page in Path(index_pages).glob("*.html") for _, target in editor_links(page.read_text())}
    texts, gold = {}, {}
    for page in sorted(Path(test_pages).glob("*.html")):
        record = f"<urn:uuid:{uuid.uuid5(uuid.NAMESPACE_URL, page.name)}>"
        prose = re.sub(r"<sup.*?</sup>", "", "".join(re.findall(r"<p>.*?</p>", page.read_text(), re.S)), flags=re.S)
        texts[record] = re.sub(r"<(?!/?p>)[^>]*>", "", prose)
        gold.update({(record, label): target for label, target in editor_links(prose)
                     if target in known and label[0].isupper()})
    return texts, gold


def link_score(gold, found):
    """Editors leave many names unlinked, so precision is judged only on the names that they linked."""
    answered = [Counter(found[mention]).most_common(1)[0][0] == gold[mention] for mention in gold if mention in found]
    precision, recall = sum(answered) / max(len(answered), 1), sum(answered) / len(gold)
    return {"precision": precision, "recall": recall, "f1": 2 * precision * recall / (precision + recall or 1),
            "links": len(gold)}


def links(wikitab, index_pages, test_pages):
    texts, gold = link_test(index_pages, test_pages)
    found = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        index, warc = Path(folder) / "index", Path(folder) / "test.warc.gz"
        with warc.open("wb") as out:
            for number, (record, text) in enumerate(texts.items()):
                body = f"<html><body>{text}</body></html>".encode()
                reply = b"HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
                head = (f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Record-ID: {record}\r\nWARC-Date: 2020-01-01T00:00:00Z\r\n"
                        f"WARC-Target-URI: http://example.org/{number}\r\nContent-Type: application/http; msgtype=response\r\n"
                        f"Content-Length: {len(reply)}\r\n\r\n")
                out.write(gzip.compress(head.encode() + reply + b"\r\n\r\n"))
        run(wikitab, "link", "index", "-c", "en", "--pages", index_pages, "-o", index)
        for line in run(wikitab, "link", "--index", index, "--format", "tsv", "-o", "-", warc):
            record, label, entity = line.split("\t")[:3]
            found[f"<{record.strip('<>')}>", label].append(unquote(entity.removeprefix("http://dbpedia.org/resource/")))
    return link_score(gold, found)


if __name__ == "__main__":
    wikitab, pages, *fifths = sys.argv[1:]
    for fifth in map(int, fifths or ["0"]):
        with tempfile.TemporaryDirectory() as index, tempfile.TemporaryDirectory() as test:
            for number, page in enumerate(sorted(Path(pages).glob("*.html"))):
                Path(test if number % 5 == fifth else index, page.name).write_bytes(page.read_bytes())
            print("fifth", fifth, links(wikitab, index, test))
