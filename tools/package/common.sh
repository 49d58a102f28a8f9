# What the scripts beside this one share. They run from the top folder, after make.
# shellcheck shell=sh
set -eu
umask 022

# shellcheck disable=SC2034 # for install and uninstall
manual=share/man/man1/workbook.1 completion=share/bash-completion/completions/workbook

stop() {
    echo "$1" >&2
    exit 2
}

# copy FOLDER [TAR_OPTION...] PATH...: those of the paths that exist, without editors' litter.
copy() {
    mkdir -p "$1"
    into=$1
    shift
    tar --create --ignore-failed-read --warning=no-failed-read --mode=u+w,go=rX \
        --exclude='*.bak' --exclude='*~' --exclude='.*.sw?' --exclude=node_modules "$@" |
        tar --extract --no-same-owner --directory "$into"
}

# copy_edition EDITION FOLDER: its files, and the stubs as the answer key has them.
copy_edition() {
    ./workbook init "$2" >/dev/null
    rm -r "$2/.workbook"
    build/lua tools/package/parts.lua "$1" | copy "$2" --files-from=-
}

# refuse_foreign FOLDER: only a folder that install made may be replaced or removed.
refuse_foreign() {
    [ ! -e "$1" ] || [ -f "$1/installed" ] ||
        stop "$1 is not an installed workbook, so it is left alone. Move it, or choose another PREFIX."
}

# The time of the last commit, so that equal sources give equal archives.
fix_date() {
    : "${SOURCE_DATE_EPOCH:=$(git log -1 --format=%ct 2>/dev/null || stat -c %Y Makefile)}"
    export SOURCE_DATE_EPOCH
}

# make_scratch PARENT: sets $scratch to a new folder, which goes when the script ends.
make_scratch() {
    scratch=$(mktemp -d "$1/.workbook.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    trap 'exit 130' HUP INT TERM
}
