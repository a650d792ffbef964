#!/usr/bin/env bash
# install_test.sh BUILD SOURCE: installs into a scratch folder, builds the example against that, and checks the man
# page and the completion against the program's own help.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

cmake --install "$1" --prefix prefix >/dev/null
corbel=$scratch/prefix/bin/corbel
level=prefix/share/corbel/examples/gorge.corbel.json
cmake -S "$2/examples/step-level" -B example -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" --log-level=WARNING
cmake --build example
[[ $(example/step-level $level | tail -n 1) == "$("$corbel" simulate $level | tail -n 1)" ]]

cmake -S "$2/examples/falling-wall" -B wall -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" --log-level=WARNING
cmake --build wall
read -ra flags < <(pkg-config --cflags --libs "$(find prefix -name corbel.pc)")
cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$2/examples/falling-wall/main.c" "${flags[@]}" -o falling-wall
wall/falling-wall | tee wall.txt
LD_LIBRARY_PATH=$(dirname "$(find prefix -name libcorbel.so)") ./falling-wall | cmp - wall.txt
grep -q ' [1-9][0-9]* kJ of impacts' wall.txt

# A game that was built against the released header runs with this library, which has all that the header names.
released=$2/tests/samples/released
library=$(find prefix -name libcorbel.so)
cc -I "$released" "$2/examples/falling-wall/main.c" "$library" -o released-wall
LD_LIBRARY_PATH=$(dirname "$library") ./released-wall | cmp - wall.txt
missing=$(comm -23 <(grep CORBEL_API "$released/corbel/corbel.h" | grep -oP 'corbel_\w+(?=\()' | sort -u) \
  <(nm -D --defined-only --format=just-symbols "$library" | sed 's/@.*//' | sort))
[[ -z $missing ]] || { echo "the library lacks $missing" && exit 1; }

# shellcheck source=packaging/corbel.bash
source prefix/share/bash-completion/completions/corbel
complete_after() {
  COMP_WORDS=(corbel "$@")
  COMP_CWORD=$#
  _corbel "$corbel"
}
complete_after ''
commands=("${COMPREPLY[@]}")
[[ ${commands[*]} == "$("$corbel" --help | sed '1,/^Subcommands/d' | awk 'NF {print $1}' | xargs)" ]]
for command in "${commands[@]}" level.json; do
  complete_after "$command" --
  ((${#COMPREPLY[@]} > 1))
  for option in "${COMPREPLY[@]}"; do
    grep -qF -- "${option//-/\\-}" prefix/share/man/man1/corbel.1 || { echo "the man page lacks $option" && exit 1; }
  done
done
