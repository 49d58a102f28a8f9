# What both schedulers' scripts start with. It leaves the workbook's options in "$@".
# shellcheck shell=sh disable=SC2034,SC2154 # variables are shared with the script that reads this
set -eu

stop() {
    echo "$1" >&2
    exit 2
}

usage="usage: $0 SHARDS SUBMISSIONS OUT [--course FILE] [--roster FILE] [OPTION...]"
[ $# -ge 3 ] || stop "$usage"
count=$1 submissions=$2 out=$3
shift 3
case $count in
'' | 0* | *[!0-9]* | ??????*) stop "SHARDS is a number from 1 to 99999. $usage" ;;
esac
[ -e "$submissions" ] || stop "There is no $submissions."
command -v "$scheduler" >/dev/null || stop "There is no $scheduler here. Run: sudo apt install $package"
workbook=$(realpath "$here/../../workbook")
[ -x "$workbook" ] || stop "The workbook is not built. Run make in its folder."

# A shard of an earlier run must not stand in for one that fails now. Their caches stay.
mkdir -p "$out/shards"
rm -rf "$out"/shards/*/shard
