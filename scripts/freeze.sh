#!/bin/bash
# Records what every command writes, so that a change which should alter nothing can be shown to alter nothing.
#
#   scripts/freeze.sh WIKITAB DIR [PATTERN]
#
# DIR gets a file for each case, and the hashes are printed. Run it with two builds, and compare with diff -r.
# PATTERN picks groups: help tables settings prose archives examples files rml. It needs WIKITAB_CORPUS.
set -uo pipefail

program=$(realpath "${1:?name the program}")
mkdir -p "${2:?name the folder for the results}"
results=$(realpath "$2")
pattern=${3:-.}
root=$(cd "$(dirname "$0")/.." && pwd)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache

# Times and the scratch folder differ from run to run.
steady() {
  sed -E "s|$work||g; s/[0-9]{4}(_[0-9]{2}){2}-[0-9]{2}(_[0-9]{2}){2}/STAMP/g; s/(STAMP[^ .]*)_[0-9]\./\1./g" |
    sed -E 's/\.[0-9a-f]{6}\.txt/.txt/'
}

# record NAME ARGUMENT... keeps a command's output, messages and exit code.
record() {
  local name=$1
  shift
  "$program" "$@" >"$results/$name.out" 2>"$work/messages" </dev/null
  echo "exit $?" >>"$work/messages"
  steady <"$work/messages" >"$results/$name.messages"
}

keep() { steady <"$2" >"$results/$1"; }

help_of() {
  local command
  "$program" "$@" --help | tee -a "$results/help.out" >"$work/usage"
  for command in $(sed -nE '/^(Usage|Examples):/,/^$/d; s/^  ([a-z][a-z-]*) {2,}[A-Z].*/\1/p' "$work/usage"); do
    [ "$command" = help ] || help_of "$@" "$command"
  done
}

group_help() {
  : >"$results/help.out"
  help_of
  record demo demo
  record ontology-search ontology search birth place
}

group_tables() {
  local pages
  for pages in corpus/pages/* corpus/languages/*/ corpus/variants/*; do
    [ -d "$pages" ] || continue
    local name
    name=$(basename "$(dirname "$pages")")-$(basename "$pages")
    record "auto-$name" extract --auto --steps tables,lists --pages "$pages" -o - --format trig
    record "tables-$name" tables --pages "$pages" --format json
  done
  record auto-wtq extract --auto --pages corpus/wtq/pages -o - --format nq
  record tables-csv tables --pages corpus/pages/de --format csv
  record tables-text tables --pages corpus/pages/de
  record stats stats --pages corpus/pages/pt --format json
}

group_settings() {
  local file
  record explore explore --pages corpus/pages/pt
  keep explore.yaml domain_settings.yaml
  sed -i 's/sectionProperty: ""/sectionProperty: dbp:row/' domain_settings.yaml
  record extract extract -o -
  record rules rules list
  record explore-f1 explore --pages corpus/languages/de -f 1 --settings de.yaml
  keep explore-f1.yaml de.yaml
  # Each section gets the subject that its comment offers, and is unpivoted.
  record explore-en explore --pages corpus/pages/en --settings en.yaml
  awk '/^  #\[/ { subject = ""; if (match($0, /add subject: [A-Za-z]+ [|\]]/)) subject = substr($0, RSTART + 4, RLENGTH - 6) }
    /^    sectionProperty:/ { print "    sectionProperty: dbp:row\n    unpivot: [years, numbers]\n    " subject; next }
    { print }' en.yaml >shaped.yaml
  record explore-shaped explore --pages corpus/pages/en --settings shaped.yaml
  keep explore-shaped.yaml shaped.yaml
  record shaped extract --settings shaped.yaml -o -
  for file in corpus/legacy/*.py; do
    record "import-$(basename "$file")" rules import "$file"
  done
}

group_prose() {
  local format few=(--pages corpus/pages/en --limit 12)
  record link-index link index --pages corpus/pages/en --limit 100 -o en.index
  for format in json tsv trig html; do
    record "facts-$format" facts "${few[@]}" --format "$format"
  done
  for format in json tsv trig; do
    record "link-$format" link --index en.index --salient 3 "${few[@]}" --format "$format"
  done
  record link-warc link --index en.index corpus/bulk/example-iana.org-chunked.warc corpus/documents/test.html --format nq
  record facts-files facts corpus/documents/test.html corpus/bulk/whirlwind.warc.gz --format nq
  record all-steps extract --auto --steps tables,lists,facts,link --index en.index "${few[@]}" -o all.trig
  keep all-steps.trig all.trig
  record drawing extract --auto --steps tables,lists,facts --pages corpus/pages/en --limit 2 -o - --format html
  record neo4j publish all.trig --neo4j-csv graph
  cat graph/*.csv >"$results/neo4j.csv"
}

group_archives() {
  local archive
  for archive in corpus/bulk/*.{zim,ndjson,tar.gz}; do
    record "archive-$(basename "$archive")" extract --auto --pages "$archive" -o - --format nt
  done
}

group_examples() {
  cp -r "$root"/examples/* .
  cd news && record news-add add news.jl --dataset news
  record news extract -o -
  record news-again extract -o - --format nq
  record news-explain extract --explain ferry
  record news-search search ferry --format json
  cd ../spreadsheet && record spreadsheet-add add shipments.csv --dataset shipments
  record spreadsheet extract -o -
  cd ../keywords && record keywords-add add papers.jl
  record keywords extract --allow-programs -o -
}

group_files() {
  local file name
  for file in corpus/documents/*.{csv,xls,xlsx,html}; do
    name=$(basename "$file" | tr . -)
    record "add-$name" add "$file" --dataset "$name"
    record "file-$name" extract --auto --steps tables,lists,facts --dataset "$name" -o - --format nq
    record "rows-$name" tables --dataset "$name" --format json
    record "suggest-$name" ontology suggest "$file"
  done
  record datasets datasets
  record explore-datasets explore --dataset sample_csv-csv
  keep explore-datasets.yaml domain_settings.yaml
  record searched-pages extract --auto --pages corpus/pages/de
  record search search 2010 --format json
  record search-text search alabama
}

group_rml() {
  local mapping
  for mapping in corpus/rml/rml-core/*/mapping.ttl; do
    record "rml-$(basename "$(dirname "$mapping")")" rml "$mapping" --base http://example.com/
  done
}

for group in help tables settings prose archives examples files rml; do
  [[ $group =~ $pattern ]] || continue
  mkdir "$work/$group"
  ln -s "${WIKITAB_CORPUS:?set WIKITAB_CORPUS}" "$work/$group/corpus"
  (cd "$work/$group" && "group_$group")
  rm -rf "$XDG_CONFIG_HOME"
done
cd "$results" && sha256sum -- *
