#!/bin/bash
# Packs the drawing library, with its licence and version, into the file that wikitab embeds. It needs npm.
set -euo pipefail
library=cytoscape@3.35.1
target=$(cd "$(dirname "$0")/.." && pwd)/internal/output/drawing/library.js.gz
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

tar xzf "$(npm pack --silent "$library")"
{
  printf '/*! %s\n\n%s\n*/\n' "$library" "$(cat package/LICENSE)"
  cat package/dist/cytoscape.min.js
} | gzip -9n >"$target"
