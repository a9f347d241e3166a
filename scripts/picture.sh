#!/bin/bash
# Makes the README's picture from the real Kinds screen of the demo. It needs Chromium and the DejaVu fonts.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go -C "$root" build -o "$scratch/" ./cmd/wikitab ./tools/picture
cd "$scratch"
./picture -size 116x26 -scale 1.5 -o "$root/docs/kinds.png" -step 'Kinds of table=><shot>' -- ./wikitab demo
