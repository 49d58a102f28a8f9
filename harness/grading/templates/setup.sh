#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
cd "$(dirname "$0")"

export DEBIAN_FRONTEND=noninteractive
# gcc 12 is the first that can fill uninitialised variables; Ubuntu 22.04 comes with 11.
missing=$(CC=gcc-12 sh tools/requirements)
if [ -n "$missing" ]; then
    apt-get update
    # shellcheck disable=SC2086 # a list of packages
    apt-get install -y --no-install-recommends gcc-12 $missing
fi
make CC=gcc-12

# Grading an empty folder proves the references and computes the hidden cases, once for all.
chmod go= .
mkdir -p class/student
./workbook grade class --course course.ini --out marks ||
    echo "This build host cannot grade; each submission will try again on its own." >&2
