#!/usr/bin/env bash
# Builds the local judge and executes it. See check.sh --help.
set -euo pipefail

script_path=$0
while link=$(readlink -- "$script_path"); do
    case $link in /*) script_path=$link ;; *) script_path=$(dirname -- "$script_path")/$link ;; esac
done
root=$(CDPATH='' cd -P -- "$(dirname -- "$script_path")/.." && pwd)
target_directory=${CARGO_TARGET_DIR:-$root/target}
case $target_directory in /* | ?:*) ;; *) target_directory=$PWD/$target_directory ;; esac

judge=$("$root/tools/build.sh" judge "$target_directory") || exit 2
exec "$judge" --root "$root" --target "$target_directory" --script "$0" ${1+"$@"}
