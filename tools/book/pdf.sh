#!/bin/sh
# Prints the built book to BUILD/workbook-th.pdf and BUILD/workbook-en.pdf with Chromium.
set -eu

build=$(cd "$1" && pwd)
browser=$(command -v chromium || command -v chromium-browser || command -v google-chrome) || {
    echo "The PDF is printed by Chromium, which is not on PATH. Run:" >&2
    echo "  sudo apt install chromium" >&2
    exit 2
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

set -- --headless --disable-gpu --disable-background-networking --user-data-dir="$scratch/profile" \
    --no-pdf-header-footer --generate-pdf-document-outline
# Chromium's sandbox refuses to start as root.
if [ "$(id -u)" -eq 0 ]; then
    set -- "$@" --no-sandbox
fi

for language in th en; do
    pdf=$build/workbook-$language.pdf
    rm -f "$pdf"
    if ! "$browser" "$@" --print-to-pdf="$pdf" "$build/book/$language/print.html" \
        >"$scratch/log" 2>&1 || [ ! -s "$pdf" ]; then
        cat "$scratch/log" >&2
        echo "Chromium could not print $pdf" >&2
        exit 2
    fi
    echo "Printed $pdf"
done
