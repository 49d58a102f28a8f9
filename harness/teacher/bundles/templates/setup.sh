#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
cd "$(dirname "$0")"

export DEBIAN_FRONTEND=noninteractive
missing=$(sh tools/requirements)
if [ -n "$missing" ]; then
    apt-get update
    # shellcheck disable=SC2086 # a list of packages
    apt-get install -y --no-install-recommends $missing
fi
make

# Grading an empty folder proves the references and computes the hidden cases, once for all.
chmod go= .
mkdir -p class/student
./workbook grade class --course course.ini --out marks --layout folders ||
    echo "This build host cannot grade; each submission will try again on its own." >&2
