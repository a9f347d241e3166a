#!/bin/bash
# Checks the Cypher on standard input with Neo4j's own parser and analyser. It runs nothing.
# shellcheck source=scripts/servers/lib.sh
. "$(dirname "$0")/lib.sh"

package=@neo4j-cypher/language-support
version=2.0.0-next.38

install() {
  command -v npm >/dev/null || install_packages npm
  grep -qsF "\"$version\"" "$program/node_modules/$package/package.json" && return
  mkdir -p "$program"
  npm install --prefix "$program" --ignore-scripts --no-audit --no-fund --silent "$package@$version"
}

check() {
  cd "$program"
  node --eval '
    const { lintCypherQuery } = require(process.argv[1]);
    const cypher = require("node:fs").readFileSync(process.stdin.fd, "utf8");
    const parameters = Object.fromEntries([...cypher.matchAll(/\$(\w+)/g)].map((use) => [use[1], ""]));
    for (const { message } of lintCypherQuery(cypher, { parameters }).diagnostics) {
      console.error(message);
      process.exitCode = 1;
    }' "$package"
}

case ${1:-} in
install) install ;;
check) check ;;
*) echo "usage: $0 install | check" >&2 && exit 2 ;;
esac
