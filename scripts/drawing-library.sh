#!/bin/bash
# Packs the drawing library, with its licences and versions, into the file that wikitab embeds. It needs npm.
set -euo pipefail
target=$(cd "$(dirname "$0")/.." && pwd)/internal/drawing/library.js.gz
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

add() {
  rm -rf package
  tar xzf "$(npm pack --silent "$1")"
  printf '/*! %s\n\n%s\n*/\n' "$1" "$(cat package/LICENSE)"
  cat "package/$2"
  echo
}

{
  add cytoscape@3.35.1 dist/cytoscape.min.js
  add layout-base@2.0.1 layout-base.js
  add cose-base@2.2.0 cose-base.js
  add cytoscape-fcose@2.2.0 cytoscape-fcose.js
} >library.js
gzip -9n <library.js >"$target"
