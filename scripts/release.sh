#!/bin/bash
# Builds the archives of a release, with their checksums. It needs Go, GNU tar, gzip and zip.
#
#   scripts/release.sh VERSION [FOLDER] [SYSTEM/PROCESSOR...]
#
# FOLDER is dist by default. The same commit and Go version give the same bytes.
set -euo pipefail
[[ ${1:-} =~ ^v?[0-9]+\.[0-9]+\.[0-9]+([-+][0-9A-Za-z.-]+)?$ ]] || { echo "usage: $0 1.2.3 [FOLDER] [linux/amd64...]" >&2 && exit 2; }
version=${1#v}
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${2:-$root/dist}"
dist=$(cd "${2:-$root/dist}" && pwd)
platforms=("${@:3}")
[ ${#platforms[@]} -gt 0 ] || platforms=({linux,darwin,windows}/{amd64,arm64})

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
export CGO_ENABLED=0 TZ=UTC LC_ALL=C
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct)}
export SOURCE_DATE_EPOCH

build() {
  go -C "$root" build -trimpath -buildvcs=false -ldflags "-s -w -X main.version=$version" "$@" ./cmd/wikitab
}

# licences prints those of Go and of each module that the program holds.
licences() {
  printf '==== Go\n\n' && cat "$(go env GOROOT)/LICENSE"
  go -C "$root" list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/wikitab | sort -u |
    while read -r module folder; do
      printf '\n==== %s\n\n' "$module"
      find "$folder" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copying*' -o -iname 'notice*' \) -print0 | sort -z | xargs -0r cat
    done
}

shared=$work/shared
mkdir -p "$shared"/{completions,man}
git -C "$root" ls-files -z LICENSE NOTICE README.md CONTRIBUTING.md docs examples | tar -C "$root" --null -T - -c | tar -C "$shared" -x
build -tags manual -o "$work/manual"
"$work/manual" manual "$shared/man"
for shell in bash:wikitab.bash zsh:_wikitab fish:wikitab.fish powershell:wikitab.ps1; do
  "$work/manual" completion "${shell%:*}" >"$shared/completions/${shell#*:}"
done

archives=()
for platform in "${platforms[@]}"; do
  export GOOS=${platform%/*} GOARCH=${platform#*/}
  name=wikitab_${version}_${GOOS/darwin/macos}_$GOARCH
  cp -r "$shared" "$work/$name"
  build -o "$work/$name/"
  licences >"$work/$name/THIRD_PARTY_LICENSES"
  find "$work/$name" -exec touch -d "@$SOURCE_DATE_EPOCH" {} +
  if [ "$GOOS" = windows ]; then
    archives+=("$name.zip")
    rm -f "$dist/$name.zip"
    (cd "$work" && find "$name" | sort | zip -q -X "$dist/$name.zip" -@)
  else
    archives+=("$name.tar.gz")
    tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner -c "$name" | gzip -n >"$dist/$name.tar.gz"
  fi
  rm -r "${work:?}/$name"
done
cd "$dist"
sha256sum "${archives[@]}" | tee "wikitab_${version}_checksums.txt"
