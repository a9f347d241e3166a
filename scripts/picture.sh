#!/bin/bash
# Makes the README's picture from the real Map screen of the demo. It needs Chromium and the DejaVu fonts.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go -C "$root" build -o "$scratch/" ./cmd/wikitab ./tools/picture
cd "$scratch"
./picture -size 116x32 -scale 1.5 -o "$root/docs/map.png" -step 'Sections=><enter><enter><enter><enter><enter><enter><enter><shot>' -- ./wikitab demo
