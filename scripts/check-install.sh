#!/bin/bash
# Installs wikitab outside the checkout, from a release's archive and from a clone of its last commit.
# Each copy must run the demo and a job, and the two must write the same triples.
#
#   [WIKITAB_CORPUS=DIR] scripts/check-install.sh [SYSTEM/PROCESSOR...]
#
# The job reads the corpus's English pages, or else the demo's. Further platforms are only built.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

system=$(go env GOOS) processor=$(go env GOARCH)
"$root/scripts/release.sh" 0.0.1 dist "$system/$processor" "$@"
(cd dist && sha256sum --check --quiet ./*_checksums.txt)
mkdir archive
tar -xzf "dist/wikitab_0.0.1_${system/darwin/macos}_$processor.tar.gz" -C archive --strip-components 1
[ "$(archive/wikitab --version)" = "wikitab 0.0.1" ]
grep -q '^\.TH' archive/man/wikitab-extract.1
grep -q spf13/cobra archive/THIRD_PARTY_LICENSES
bash -n archive/completions/wikitab.bash

git clone --quiet "file://$root" clone
GOBIN=$work/git CGO_ENABLED=0 go -C clone install -trimpath ./cmd/wikitab
pages=clone/internal/demo/en
[ -z "${WIKITAB_CORPUS:-}" ] || pages=$WIKITAB_CORPUS/pages/en
cp -r "$pages" pages
rm -rf clone

for copy in archive git; do (
  mkdir "use-$copy" && cd "use-$copy"
  export PATH=$work/$copy:$PATH HOME=$PWD XDG_CONFIG_HOME=$PWD/config XDG_CACHE_HOME=$PWD/cache
  wikitab demo </dev/null
  grep -q Michael_Jordan wikitab-demo/Extractions/*.ttl
  wikitab explore --pages ../pages
  sed -i '/sectionProperty: ""/s/""/dcterms:hasPart/' domain_settings.yaml
  wikitab extract -o tables.ttl
  grep -q 'dbo:team dbr:' tables.ttl
  wikitab stats --pages ../pages >/dev/null
); done
cmp use-archive/tables.ttl use-git/tables.ttl
echo "Both copies work."
