#!/bin/bash
# An empty Virtuoso with the caps of the public DBpedia endpoint, which anyone on this machine may write to. For tests.
# shellcheck source=scripts/servers/lib.sh
. "$(dirname "$0")/lib.sh"

port=${WIKITAB_SPARQL_PORT:-18890}
sql_port=${WIKITAB_SQL_PORT:-11111}
url=http://127.0.0.1:$port/sparql

start() {
  running && return
  rm -rf "$dir"
  mkdir -p "$dir/www" "$dir/load"
  cat >"$dir/virtuoso.ini" <<INI
[Database]
DatabaseFile = $dir/main.db
ErrorLogFile = $dir/main.log
LockFile = $dir/main.lck
TransactionFile = $dir/main.trx
xa_persistent_file = $dir/main.pxa
TempStorage = TempDatabase
[TempDatabase]
DatabaseFile = $dir/temp.db
TransactionFile = $dir/temp.trx
[Parameters]
ServerPort = 127.0.0.1:$sql_port
DisableUnixSocket = 1
DirsAllowed = $dir/load
NumberOfBuffers = 40000
MaxDirtyBuffers = 30000
CaseMode = 2
MaxSortedTopRows = 10000
[HTTPServer]
ServerPort = 127.0.0.1:$port
ServerRoot = $dir/www
ServerThreads = 10
Charset = UTF-8
[SPARQL]
ResultSetMaxRows = 10000
MaxQueryExecutionTime = ${WIKITAB_SPARQL_SECONDS:-30}
INI
  resume
  allow_writes
}

resume() {
  rm -f "$dir/main.lck"
  serve "$url?query=ASK%7B%7D" virtuoso-t +foreground +configfile "$dir/virtuoso.ini"
}

# isql exits with 0 after an error, so its output has to be read.
allow_writes() {
  local said
  said=$(isql-vt "127.0.0.1:$sql_port" dba dba VERBOSE=OFF BANNER=OFF PROMPT=OFF \
    exec="GRANT SPARQL_UPDATE TO \"SPARQL\"; DB.DBA.RDF_DEFAULT_USER_PERMS_SET('nobody', 7);" 2>&1)
  if [[ $said == *Error* ]]; then
    echo "$said" >&2
    stop
    return 1
  fi
}

case ${1:-} in
install) install_packages curl virtuoso-opensource-7-bin ;;
start) start ;;
url) echo "$url" ;;
stop) stop ;;
crash) halt KILL ;;
resume) resume ;;
*) usage "crash | resume" ;;
esac
