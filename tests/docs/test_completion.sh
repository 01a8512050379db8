#!/usr/bin/env bash
# Presses tab in bash and in zsh, which must offer the same.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"
# shellcheck source=docs/completion/underheel.bash
. "$root/docs/completion/underheel.bash"
lines=() wanted=()

# Usage: offers LINE WORDS
offers() {
    lines+=("underheel $1")
    wanted+=("$2")
}

# The real one works only under readline.
# shellcheck disable=SC2317 # The completion calls it.
compopt() {
    case $2 in
    default) fallback=-f ;;
    dirnames) fallback=-d ;;
    esac
}

bash_offers() {
    local fallback='' line=${1//=/ = }
    read -r -a COMP_WORDS <<<"$line"
    [[ $1 == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _underheel underheel "${COMP_WORDS[-1]#=}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]:-$([[ -z $fallback ]] || compgen "$fallback" -- "${COMP_WORDS[-1]}")}"
}

# Whatever a mistake in this option's value tells the player to choose from.
choices_of() {
    underheel "$1" '?' 2>&1 </dev/null | sed 's/.*choose from //; s/,//g'
}

mkdir maps "$scratch/zsh"
touch mine.txt pit.txt
cp "$root/docs/completion/underheel.zsh" "$scratch/zsh/_underheel"
levels=$(find "$root/levels/tutorial" "$root/levels/challenges" -type f | sed 's|.*/[0-9]*-||; s/\.txt//')

offers '' "$(commands)"
offers 'help ' "$(commands)"
offers 're' 'record replay resume'
offers '--' "$(options_of) --help"
for command in $(commands); do
    offers "$command --" "$(options_of "$command") --help"
done
offers 'admin re' 'rename remove'
offers '--ascii --se' --seed
offers '--hero ' "$(choices_of --hero)"
offers 'sweep --hero m' mason
offers '--pace ' "$(choices_of --pace)"
offers '--pace=s' step
offers 'check --view ' 'top side'
offers '--exit r' right
offers '--level ' "$levels maps mine.txt pit.txt"
offers 'check --json pi' 'pinball pit.txt'
offers '--legend mi' mine.txt
offers 'replay mi' mine.txt
offers 'test mi' mine.txt
offers '--data-dir m' maps
offers '--seed m' ''

mapfile -t zsh_offers < <(zsh "$root/tests/docs/press-tab.zsh" "$scratch/zsh" "${lines[@]}")
for i in "${!lines[@]}"; do
    same "bash, after '${lines[i]}'" "${wanted[i]}" "$(bash_offers "${lines[i]}")"
    same "zsh, after '${lines[i]}'" "${wanted[i]}" "${zsh_offers[i]-no answer}"
done
finish
