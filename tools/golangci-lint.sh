#!/usr/bin/env bash
# Lints the Go code, natively and for wasm. Installs golangci-lint into .tools/ if the PATH has no version 2.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$PWD/.tools:$PATH
if ! golangci-lint formatters >/dev/null 2>&1; then
  echo "There is no golangci-lint 2 on the PATH, so it is being built into .tools/. That takes a few minutes." >&2
  GOBIN=$PWD/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2
fi
# Its cache holds absolute paths, so one shared with another checkout can misplace findings.
export GOLANGCI_LINT_CACHE=$PWD/.tools/lint-cache
golangci-lint run
GOOS=js GOARCH=wasm golangci-lint run ./wasm/...
