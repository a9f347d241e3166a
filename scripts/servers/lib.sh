# shellcheck shell=bash
# Shared by the server scripts. A server keeps its files in $dir and listens on 127.0.0.1 only.
set -euo pipefail

dir=${WIKITAB_SERVERS:-${TMPDIR:-/tmp}/wikitab-servers}/$(basename "$0" .sh)
# Where a server that Debian lacks is installed. Every account must be able to read it.
program=${WIKITAB_PROGRAMS:-/opt/wikitab-programs}/$(basename "$0" .sh)

usage() {
  echo "usage: $0 install | start | url | stop${1:+ | $1}" >&2
  exit 2
}

# Installs Debian packages without starting the services that they bring, such as Apache.
install_packages() (
  policy=/usr/sbin/policy-rc.d
  if [ ! -e "$policy" ]; then
    trap 'rm -f "$policy"' EXIT
    printf '#!/bin/sh\nexit 101\n' >"$policy"
    chmod +x "$policy"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
)

# install_conda NAME=VERSION does nothing if that version is there.
install_conda() {
  compgen -G "$program/conda-meta/${1/=/-}-*.json" >/dev/null && return
  command -v micromamba >/dev/null || { echo "$1 comes from conda-forge; install micromamba first" >&2 && return 1; }
  micromamba create --yes --quiet --prefix "$program" --channel conda-forge "$1"
}

# The command line must name our folder: after a restart the recorded id may be another process's.
running() {
  [ -f "$dir/pid" ] && grep -qsF "$dir" "/proc/$(cat "$dir/pid")/cmdline"
}

answers() {
  curl --noproxy '*' --fail --silent --max-time 20 --output /dev/null "$1"
}

# serve URL COMMAND... starts the command in the background and returns once the URL answers.
serve() {
  local probe=$1
  shift
  if answers "$probe"; then
    echo "another server already answers at $probe" >&2
    return 1
  fi
  "$@" </dev/null >"$dir/log" 2>&1 &
  local pid=$!
  echo "$pid" >"$dir/pid"
  for _ in $(seq 600); do
    kill -0 "$pid" 2>/dev/null || break
    answers "$probe" && return
    sleep 0.2
  done
  echo "the server did not start; its log ends:" >&2
  tail -n 20 "$dir/log" >&2
  stop
  return 1
}

# halt SIGNAL ends the server and keeps its data.
halt() {
  if running; then
    kill -s "$1" "$(cat "$dir/pid")"
    for _ in $(seq 300); do
      running || break
      sleep 0.2
    done
  fi
  if running; then
    echo "process $(cat "$dir/pid") did not stop" >&2
    return 1
  fi
}

# Stops the server and removes its data.
stop() {
  halt TERM && rm -rf "$dir"
}
