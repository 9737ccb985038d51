#!/usr/bin/env bash
set -euo pipefail
caller=$PWD
cd "$(dirname "$0")"

usage() {
  cat <<'TEXT'
./build.sh                    build dist/
./build.sh serve [--addr A]   build, then serve the playground and print its address
./build.sh site [DIR]         build, then gather the site into DIR (default: site/)
./build.sh test               run every test (Go, wasm, Node, browser, install), then the linters
./build.sh lint               run golangci-lint, Biome and tsc
./build.sh bench [NAME...]    time Ambler beside its peers and print Markdown tables
TEXT
}

# The Go that tools/postlink knows. go.mod can only ask for a newer one, never for an older.
toolchain=go1.26.8

fail() {
  echo "$1" >&2
  exit 1
}

# need NAME MINIMUM ADDRESS COMMAND...: stops unless COMMAND prints a version of at least MINIMUM.
need() {
  local found
  command -v "$4" >/dev/null || fail "Ambler needs $1 $2 or later, and it is not installed. Get it from $3"
  found=$("${@:4}" | grep -Eo '[0-9]+(\.[0-9]+)+' | head -n 1) || fail "Ambler needs $1 $2 or later. Get it from $3"
  [ "$(printf '%s\n' "$2" "$found" | sort -t . -k 1,1n -k 2,2n | head -n 1)" = "$2" ] ||
    fail "Ambler needs $1 $2 or later, and $found is too old. Get a newer one from $3"
}

has_known_go() { [[ $(go env GOVERSION) == "${toolchain%.*}".* ]]; }

prepare() {
  need Go 1.26 https://go.dev/dl/ go version
  need Node 20.16 https://nodejs.org/ node --version
  # Go fetches the toolchain as it does a module. Without it the engine is right, but slower and larger.
  if ! has_known_go && [ "${GOTOOLCHAIN:-auto}" = auto ] && GOTOOLCHAIN=$toolchain go version >/dev/null; then
    export GOTOOLCHAIN=$toolchain
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    # The npm that may have called us passes on settings, such as --global, that are not meant for this install.
    npm install --global=false --dry-run=false --include=dev --no-save --ignore-scripts --no-audit --no-fund >&2
    rm -f node_modules/.installed-lock # it may be a hard link into another checkout
    cp package-lock.json node_modules/.installed-lock
  fi
}

build() {
  prepare
  [ -d dist ] || echo "Building Ambler. The first time takes about a minute." >&2
  node tools/build.mjs
}

lint() {
  npx biome check
  npx tsc
  npx tsc -p tests
  tools/golangci-lint.sh
}

case "${1:-build}" in
build) build ;;
serve)
  build
  exec node tools/serve.mjs "${@:2}"
  ;;
site)
  build
  folder=${2:-$PWD/site}
  cd "$caller" && mkdir -p "$folder"
  cp -R "$OLDPWD/index.html" "$OLDPWD/dist" "$folder"
  echo "The site is in $folder, ready for any static host."
  ;;
test)
  build
  has_known_go || fail "The tests need $toolchain, to check the engine's size. Run them with GOTOOLCHAIN=$toolchain."
  go test -trimpath ./...
  tools/go-wasm.sh test ./engine/... ./wasm/...
  node --test tests/node/*.test.mjs
  npx playwright test
  node --test tests/install/*.test.mjs
  lint
  ruby -e 'exit RUBY_VERSION.between?("3.1", "4")' 2>/dev/null ||
    echo "There is no Ruby 3.1 to 3.4 on the PATH, so the comparisons with it were skipped."
  ;;
lint)
  build
  lint
  ;;
bench)
  build
  npm install --prefix bench --no-package-lock --no-audit --no-fund >&2
  node bench/run.mjs "${@:2}"
  ;;
help | -h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
