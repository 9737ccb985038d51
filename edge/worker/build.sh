#!/usr/bin/env bash
# Builds the Worker into DIR (default: build/ beside this file, where wrangler.json looks for it).
# The site must have been built first.
set -euo pipefail
here=$(CDPATH='' cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$here/build}/site"
folder=$(CDPATH='' cd "${1:-$here/build}" && pwd)
cd "$here"

GOOS=js GOARCH=wasm go build -trimpath -ldflags='-s -w' -o "$folder/edge.wasm" .
cp -f entry.js "$folder"
# Go's own wasm_exec.js, as a function of the globals that entry.js replaces.
{
  echo 'export default function (globals) { const { crypto, performance, setTimeout, clearTimeout } = globals;'
  cat "$(go env GOROOT)/lib/wasm/wasm_exec.js"
  echo 'return globalThis.Go; }'
} >"$folder/go.js"
cp -R ../../index.html ../../dist _headers "$folder/site"
