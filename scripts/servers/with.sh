#!/bin/bash
# Runs a command between starting and stopping the servers, with their addresses in the environment:
#   scripts/servers/with.sh go test -tags servers ./...
# WIKITAB_WITH names the servers, if only some are needed.
set -euo pipefail
here=$(dirname "$0")
[ $# -gt 0 ] || { echo "usage: $0 COMMAND..." >&2 && exit 2; }

declare -A variables=([mediawiki]=WIKI [virtuoso]=SPARQL [mongodb]=MONGO [opensearch]=SEARCH [spark]=SPARK)
read -ra servers <<<"${WIKITAB_WITH:-${!variables[*]}}"

WIKITAB_SERVERS=$(mktemp -d)
export WIKITAB_SERVERS

finish() {
  for server in "${servers[@]}"; do
    "$here/$server.sh" stop || true
  done
  rmdir "$WIKITAB_SERVERS"
}
trap finish EXIT

for server in "${servers[@]}"; do
  "$here/$server.sh" start
  export "WIKITAB_TEST_${variables[$server]}=$("$here/$server.sh" url)"
done
"$@"
