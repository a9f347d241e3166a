import collections, json, re, sys

for line in sys.stdin:
    words = collections.Counter(re.findall(r"\w{6,}", json.loads(line)["text"].lower()))
    print(json.dumps({"keywords": [word for word, _ in words.most_common(3)]}), flush=True)
