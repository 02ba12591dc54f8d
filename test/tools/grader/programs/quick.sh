# A game for `qa` files with no learning, which starts in a moment. The argument is the tree file.
# QUIRK may be: fixed-name, one-round, or riddle (it ends with a prompt that no reply satisfies).
[ "$QUIRK" = fixed-name ] && file="mine.txt" || file=$1

# Reads past one whole subtree.
skip() {
  read -r line <&3
  case $line in Q:*) skip; skip ;; esac
}

while :; do
  exec 3<"$file"
  while read -r line <&3 && [ "${line%%:*}" = Q ]; do
    printf '%s (y/n) ' "${line#Q:}"
    read -r reply
    [ "$reply" = y ] || skip
  done
  printf 'Is it %s? (y/n) ' "${line#A:}"
  read -r reply
  [ "$QUIRK" = one-round ] && exit
  [ "$QUIRK" = riddle ] && printf 'Shibboleth: ' && read -r reply && exit
  printf 'Play again? (y/n) '
  read -r reply
  [ "$reply" = y ] || exit 0
done
