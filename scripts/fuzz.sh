#!/bin/sh
# Runs each fuzzer in turn: scripts/fuzz.sh [TIME [PATTERN [GO TEST FLAG...]]], as in scripts/fuzz.sh 2m 'XLS|ZIM' -parallel 1.
# An input that fails is left in its package's testdata/fuzz, where go test tries it from then on.
set -eu
cd "$(dirname "$0")/.."
time=${1:-1m}
pattern=${2:-.}
shift $(($# < 2 ? $# : 2))

fuzzers=$(grep -ro --include='*_test.go' '^func Fuzz[A-Za-z0-9]*' . | sed 's|/[^/]*:func |:|' | grep -E "$pattern" | sort)
[ -n "$fuzzers" ] || { echo "No fuzzer matches $pattern" >&2; exit 2; }
failed=
for fuzzer in $fuzzers; do
	echo "== $fuzzer"
	# By default Go spends up to a minute on shrinking each new input, and fuzzes nothing meanwhile.
	go test "${fuzzer%:*}" -run '^$' -fuzz "^${fuzzer#*:}\$" -fuzztime "$time" -fuzzminimizetime 100x "$@" || failed="$failed $fuzzer"
done
[ -z "$failed" ] || { echo "Failed:$failed" >&2; exit 1; }
