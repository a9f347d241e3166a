#!/bin/bash
# Apache Spark for tests. It has no daemon: with the master local-cluster, each job starts and ends its own executors.
# shellcheck source=scripts/servers/lib.sh
. "$(dirname "$0")/lib.sh"

install() {
  command -v java >/dev/null || install_packages default-jre-headless
  install_conda pyspark=4.1.2
}

# Executors leave their files in Spark's home, so the tests get one of their own.
start() {
  local found=("$program"/lib/python3*/site-packages/pyspark)
  [ -d "${found[0]}" ] || { echo "Spark is not installed; run $0 install" >&2 && return 1; }
  mkdir -p "$dir"
  ln -sf "${found[0]}"/{bin,jars} "$dir"
}

case ${1:-} in
install) install ;;
start) start ;;
url) echo "$dir" ;; # for SPARK_HOME
stop) stop ;;
*) usage ;;
esac
