#!/usr/bin/env bash
# `go build` or `go test` for wasm, with the engine's flags. Tests run in Node, after postlink.
#   tools/go-wasm.sh test -bench . ./engine/solve
set -euo pipefail
tools=$(CDPATH='' cd "$(dirname "$0")" && pwd)

# Whatever is built here needs postlink next, and one that matches these flags.
(cd "$tools" && go build -trimpath -buildvcs=false -o ../.tools/postlink ./postlink)

flags=(-trimpath -buildvcs=false)
linker='-s=false -w'
barriers=
if "$tools/../.tools/postlink" -knows-go; then
  # These go together. Wasm has one thread, so nothing is lost by having the collector stop the program
  # while it marks, and then only the runtime needs write barriers. wasm/collector checks that it does.
  barriers=-wb=false
  flags+=(-tags=nobarriers -gcflags=all=-wb=false -gcflags=runtime= -gcflags=internal/...=)
  linker+=' -X=runtime.godebugDefault=gcstoptheworld=1 -checklinkname=0'
fi
flags+=("-ldflags=$linker")
# Inlining in these costs more in download than it saves in time.
for package in fmt compress/flate ambler/{engine,wasm/bridge,wasm/calls} \
  ambler/engine/{lang,lang/ruby,lang/ruby/author,board,data,effect,explain,hanoi,link,recursion,state,strategy}; do
  flags+=("-gcflags=$package=$barriers -l")
done
if [ "$1" = test ]; then
  PATH=$tools:$PATH # since -exec would split a path at its spaces and quotes
  flags+=(-exec wasm-exec.sh)
fi
GOOS=js GOARCH=wasm exec go "$1" "${flags[@]}" "${@:2}"
