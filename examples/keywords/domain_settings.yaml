base: https://example.org/
steps:
  - name: keywords
    exec: python3 keywords.py
    mapping: keywords.ttl
    graph: https://example.org/graph/keywords
