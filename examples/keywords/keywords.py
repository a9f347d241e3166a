import collections, json, re, sys

for line in sys.stdin:
    doc = json.loads(line)
    words = collections.Counter(re.findall(r"\w{6,}", doc["text"].lower()))
    print(json.dumps({"id": doc["id"], "keywords": [word for word, _ in words.most_common(3)]}), flush=True)
