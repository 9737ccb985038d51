#!/usr/bin/env bash
# Builds the Worker into DIR (default: build/ beside this file, where wrangler.json looks for it).
# The site must have been built first.
set -euo pipefail
here=$(CDPATH='' cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$here/build}/site"
folder=$(CDPATH='' cd "${1:-$here/build}" && pwd)
cd "$here"

GOOS=js GOARCH=wasm go build -trimpath -ldflags='-s -w' -o "$folder/edge.wasm" .
cp -f entry.js "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$folder"
cp -R ../../index.html ../../dist _headers "$folder/site"
