#!/usr/bin/env bash
# Fails if a folder includes a header from one that comes before it.
# Usage: layers.sh ROOT FOLDER...
set -euo pipefail
cd "$1"
shift

status=0 above=()
for folder; do
    for higher in "${above[@]}"; do
        if grep -Hn "^#include \"$higher/" "$folder"/*.[ch]; then
            status=1
        fi
    done
    above+=("$folder")
done
exit "$status"
