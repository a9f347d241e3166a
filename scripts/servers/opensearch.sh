#!/bin/bash
# An empty OpenSearch of one node without logins, which anyone on this machine may write to. For tests.
# shellcheck source=scripts/servers/lib.sh
. "$(dirname "$0")/lib.sh"

port=${WIKITAB_SEARCH_PORT:-19200}
url=http://127.0.0.1:$port
home=$program/libexec/opensearch

install() {
  install_conda opensearch=3.5.0
  mkdir -p "$home/plugins" "$home/extensions" # it wants them, and may not make them itself
}

start() {
  running && return
  rm -rf "$dir"
  mkdir -p "$dir"/{config,data,logs,tmp}
  cp "$home/config/log4j2.properties" "$dir/config"
  # Without the options that write beside the program. The quick compiler alone shortens the start.
  { grep -vE 'logs/|HeapDump|^-Xm[sx]' "$home/config/jvm.options" && printf '%s\n' -Xms512m -Xmx512m -XX:TieredStopAtLevel=1; } \
    >"$dir/config/jvm.options"
  cat >"$dir/config/opensearch.yml" <<YAML
discovery.type: single-node
network.host: 127.0.0.1
http.port: $port
transport.port: 0
path:
  data: $dir/data
  logs: $dir/logs
cluster.routing.allocation.disk.threshold_enabled: false
YAML
  resume
}

resume() {
  local account=()
  if [ "$EUID" = 0 ]; then # which OpenSearch refuses to be
    chown -R nobody "$dir"
    chmod o+x "$dir/.."
    account=(setpriv --reuid nobody --regid nogroup --clear-groups)
  fi
  cd "$dir"
  export OPENSEARCH_JAVA_HOME=$program/lib/jvm OPENSEARCH_PATH_CONF=$dir/config OPENSEARCH_TMPDIR=$dir/tmp
  serve "$url/_cluster/health?wait_for_status=yellow&timeout=1s" "${account[@]}" "$home/bin/opensearch"
}

case ${1:-} in
install) install ;;
start) start ;;
url) echo "$url" ;;
stop) stop ;;
crash) halt KILL ;;
resume) resume ;;
*) usage "crash | resume" ;;
esac
