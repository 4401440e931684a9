# What the prompts of a transcript may use.
# shellcheck shell=bash disable=SC2034
set -o pipefail

whydoku() { "$WHYDOKU_BINARY" "$@"; }

UNIQUE=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
SOLVED=534678912672195348198342567859761423426853791713924856961537284287419635345286179
MISTYPED=53..7....6..195....91....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
TWO=53..7....6...95....98....6.8.......34..8.3..17...2...6.6....28....419..5....8..7.
SEVEN=53..7....6..195....98....6.8...6...34..8.3..17...2...6......2.....419..5....8..79
SMALL=.3.2..4..1..3.2.

# Prints N blanks.
blanks() { printf "%$1s" '' | tr ' ' .; }

# Prints the Nth line of a file that is no comment, up to any space.
line() { grep -v '^#' "$1" | sed -n "$2s/ .*//p"; }

# Prints the position of a technique's lesson.
lesson() { sed -n "s/^$1 //p" puzzles/lessons.txt; }

# Prints the input through a filter, and then a digest that pins what the filter left out.
abridged() {
  local whole
  whole=$(mktemp whole.XXXXXX)
  cat >"$whole"
  "$@" <"$whole"
  echo "digest $(cksum <"$whole")"
}

# Leaves out the grids and the empty lines.
words() { abridged sed -E '/^ *(r[0-9]+ *)?[|+:]/d; /^ +c1 +c2 /d; /^$/d'; }

# Keeps the first N lines, each cut short.
start() { abridged sed -nE "1,$1{s/^(.{200}).*/\1/;p;}"; }

# Keeps the text of a page or a picture. Its style and its script are not pinned.
page() {
  sed '/^<style>/,/<\/style>/d; /^<script>/,/<\/script>/d' "$1" |
    abridged sed -E 's/<[^>]*aria-label="([^"]*)"[^>]*>/[\1]/g; s/<[^>]*>//g; /^.{0,3}$/d'
}
