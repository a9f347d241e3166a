#!/bin/bash
# An empty MongoDB without logins, which anyone on this machine may write to. For tests.
# shellcheck source=scripts/servers/lib.sh
. "$(dirname "$0")/lib.sh"

port=${WIKITAB_MONGO_PORT:-27117}

start() {
  running && return
  rm -rf "$dir"
  mkdir -p "$dir/data"
  resume
}

# Once it takes connections, mongod answers HTTP with a line of advice.
resume() {
  serve "http://127.0.0.1:$port/" "$program/bin/mongod" --bind_ip 127.0.0.1 --port "$port" --nounixsocket \
    --dbpath "$dir/data" --wiredTigerCacheSizeGB 0.5 --setParameter diagnosticDataCollectionEnabled=false
}

case ${1:-} in
install) install_conda mongodb=8.0.23 ;;
start) start ;;
url) echo "mongodb://127.0.0.1:$port" ;;
stop) stop ;;
crash) halt KILL ;;
resume) resume ;;
*) usage "crash | resume" ;;
esac
