#!/usr/bin/env bash
# The -exec of `go test` for wasm: runs a test binary in Node, rewritten as the engine is.
set -euo pipefail
"$(dirname "$0")/../.tools/postlink" "$1" "$1.rewritten"
# Go's wasm refuses to start in an environment of more than 8 KB, which many shells have.
exec env -i PATH="$PATH" TMPDIR="${TMPDIR:-/tmp}" "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" "$1.rewritten" "${@:2}"
