#!/usr/bin/env bash
# Builds the bundler and executes it. See bundle.sh --help.
set -euo pipefail

script_path=$0
while link=$(readlink -- "$script_path"); do
    case $link in /*) script_path=$link ;; *) script_path=$(dirname -- "$script_path")/$link ;; esac
done
root=$(CDPATH='' cd -P -- "$(dirname -- "$script_path")/.." && pwd)
target_directory=${CARGO_TARGET_DIR:-$root/target}
case $target_directory in /* | ?:*) ;; *) target_directory=$PWD/$target_directory ;; esac

bundler=$("$root/tools/build.sh" bundler "$target_directory") || exit 1
exec "$bundler" --root "$root" ${1+"$@"}
