#!/usr/bin/env bash
# build.sh TOOL TARGET_DIR: builds a tool for this machine, and prints the path of its executable.
set -euo pipefail
# Build in the workspace root, so that no Cargo configuration in the caller's directory applies.
CDPATH='' cd -- "$(dirname -- "$0")/.."

# An explicit target overrides Cargo's `build.target`, which would move the executable.
host=$(rustc -vV | sed -n 's/^host: //p')
executable=$2/$host/tools/$1
[ -x "$executable" ] || echo "Building the $1..." >&2
# These override `build.warnings`, which hides the lints of users' manifests, and a `build.build-dir`
# that another checkout may share. The latter is a template, so it is relative where possible.
export CARGO_BUILD_WARNINGS=allow CARGO_BUILD_BUILD_DIR=${2#"$PWD"/}
cargo build --quiet --profile tools --package "spiral-$1" --target "$host" --target-dir "$2"
echo "$executable"
