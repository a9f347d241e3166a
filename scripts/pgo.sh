#!/bin/bash
# Writes cmd/wikitab/default.pgo, the profile by which Go optimizes the program. Run it on an idle machine after
# a large change to reading, typing or writing tables. An old profile does no harm, but helps less.
#
#   WIKITAB_CORPUS=DIR scripts/pgo.sh
set -euo pipefail
cd "$(dirname "$0")/.."
: "${WIKITAB_CORPUS:?must name the folder of the corpus}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

go test -c -trimpath -o "$work/extractor.test" ./extractor
profile() { "$work/extractor.test" -test.run '^$' -test.bench "$1" -test.benchtime "$2" -test.cpuprofile "$work/$1.prof"; }
profile Auto 10s
profile Facts 2s
go tool pprof -proto "$work"/*.prof >cmd/wikitab/default.pgo
