# shellcheck shell=bash
# Completion for corbel. It takes the options from the program's own help, so they cannot go out of date.
_corbel() {
  local word=${COMP_WORDS[COMP_CWORD]} commands='check simulate test compare format render import export' choices='' command=()
  if ((COMP_CWORD > 1)) && [[ " $commands " == *" ${COMP_WORDS[1]} "* ]]; then
    command=("${COMP_WORDS[1]}")
  fi
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --mesher) choices='surface-nets marching-cubes' ;;
    --quality) choices='low high' ;;
    --overlay) choices='none support load damage contacts velocities centers paths sleep' ;;
    --like) choices='stone bricks planks plaster slate copper glass concrete steel thatch tiles logs' ;;
    --view) choices='top front side' ;;
    --rules) choices='classic physical' ;;
    --up) choices='y z' ;;
    *)
      if [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help | grep '^  -' | grep -oE -- '[ ,]--?[a-z][a-z-]*' | tr -d ' ,' | sort -u)
      elif ((COMP_CWORD == 1)); then
        choices=$commands
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _corbel corbel
