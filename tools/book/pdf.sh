#!/bin/sh
# Prints the built book to BUILD/workbook-th.pdf and BUILD/workbook-en.pdf with Chromium.
set -eu

build=$(cd "$1" && pwd)
if ! browser=$(command -v chromium || command -v chromium-browser || command -v google-chrome) ||
    ! command -v pdfinfo >/dev/null; then
    echo "The PDF needs Chromium and pdfinfo on PATH. Run:" >&2
    echo "  sudo apt install chromium poppler-utils" >&2
    exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$build/book" "$scratch/book"

# Chromium's sandbox refuses to start as root.
sandbox=
if [ "$(id -u)" -eq 0 ]; then
    sandbox=--no-sandbox
fi

print_page() {
    rm -f "$2"
    if ! "$browser" --headless $sandbox --disable-gpu --disable-background-networking \
        --user-data-dir="$scratch/profile" --no-pdf-header-footer --generate-pdf-document-outline \
        --print-to-pdf="$2" "$1" >"$scratch/log" 2>&1 || [ ! -s "$2" ]; then
        cat "$scratch/log" >&2
        echo "Chromium could not print $2" >&2
        exit 2
    fi
}

# CSS cannot ask which page a link leads to, so a draft is printed to find out.
page_numbers_of() {
    echo '<style>'
    pdfinfo -dests "$1" |
        sed -n 's/^ *\([0-9]*\) .*"\([0-9][0-9]_[A-Za-z0-9_]*\)"$/[href="#\2"] { --page: "\1"; }/p'
    echo '</style>'
}

for language in th en; do
    page=$scratch/book/$language/print.html
    print_page "$page" "$scratch/draft.pdf"
    page_numbers_of "$scratch/draft.pdf" >>"$page"
    print_page "$page" "$build/workbook-$language.pdf"
    echo "Printed $build/workbook-$language.pdf"
done
