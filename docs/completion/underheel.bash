# shellcheck shell=bash
# Completion for underheel. Commands, options and most values are read from its --help.

# Usage: _underheel_offer WORD LINES
_underheel_offer() {
    local line
    while IFS= read -r line; do
        [[ -n $line && $line == "$1"* ]] && COMPREPLY+=("$line")
    done <<<"$2"
}

# Usage: _underheel_value WORD PLACEHOLDER, which is what the help calls the value.
_underheel_value() {
    local choices=
    case $2 in
    LEVEL) choices='from-behind key hop door stomp leap item procession torch fork
        tail-end rings toll about-turn stones tiptoe backwater parting skittles joust
        crossfire prickles switchyard looking-glass trapdoor pinball molehills vigil sorting
        bounce fuse belfry burnt-bridges searchlights king drill signal-box thin-ice
        night-shift doorman plunge lockup hot-foot lock collapse yard gaoler
        ferry paternoster low-bridge' ;;
    HERO) choices='wanderer mason acrobat assassin gorgon wisp' ;;
    SKILL) choices='novice regular expert masher thrower camper miser' ;;
    USER) choices=$(compgen -u) ;;
    *EDGE) choices='left right top bottom' ;;
    *RUN) choices=$("$program" runs "${data_dir[@]}" 2>/dev/null | awk '$1 + 0 { print $1 }') ;;
    *'|'*) choices=$2 ;;
    esac
    _underheel_offer "$1" "${choices//[ |]/$'\n'}"
    case $2 in
    LEVEL | FILE* | OUT) compopt -o default ;;
    DIR) compopt -o dirnames ;;
    esac
    if [[ $2 == @(LEVEL|FILE*) && ${#COMPREPLY[@]} != 0 ]]; then
        # The shell falls back on files only when nothing else matches.
        compopt -o filenames
        _underheel_offer "$1" "$(compgen -f -- "$1")"
    fi
}

_underheel() {
    local program=${1/#\~/$HOME} word=$2 before=$3 command=${COMP_WORDS[1]} data_dir=() i
    COMPREPLY=()
    # The shell splits --option=value into three words.
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    for ((i = 1; i < COMP_CWORD - 1; i++)); do
        [[ ${COMP_WORDS[i]} == --data-dir ]] || continue
        [[ ${COMP_WORDS[i + 1]} == = ]] && ((i++))
        data_dir=(--data-dir "${COMP_WORDS[i + 1]/#\~/$HOME}")
    done
    [[ $COMP_CWORD -gt 1 && $command == [a-z]* ]] || command=

    local help placeholder takes_value=$'\n'"  $before ([^ ]+)"
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)
    [[ $before == --* && $help =~ $takes_value ]] && placeholder=${BASH_REMATCH[1]}
    case $before in
    --level) placeholder=LEVEL ;;
    --hero) placeholder=HERO ;;
    --skill) placeholder=SKILL ;;
    --user) placeholder=USER ;;
    '<' | '>') placeholder=FILE ;;
    esac

    if [[ -n ${placeholder:-} ]]; then
        _underheel_value "$word" "$placeholder"
    elif [[ $COMP_CWORD == 1 && $word != -* || $before == help ]]; then
        _underheel_offer "$word" "$(sed -n 's/^  \([a-z]*\) .*/\1/p; /^Run options/q' <<<"$help")"
    elif [[ $word != -* && $before == admin ]]; then
        _underheel_offer "$word" "$(sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' <<<"$help")"
    elif [[ $word != -* && $command == admin ]]; then
        _underheel_value "$word" FILE
    elif [[ $word != -* && $command == @(test|shrink) ]]; then
        _underheel_value "$word" FILE
    elif [[ $word != -* && $command == @(check|edit|replay|resume) ]]; then
        local -A operand=([check]=LEVEL [edit]=LEVEL [replay]='FILE|RUN' [resume]=RUN)
        _underheel_value "$word" "${operand[$command]}"
    elif [[ $word != -* && $command == runs && ${COMP_WORDS[*]} == *--@(give-up|delete)* ]]; then
        _underheel_value "$word" RUN
    else
        _underheel_offer "$word" "$(sed -n 's/^ *\(--[a-z-]*\) .*/\1/p' <<<"$help")"$'\n--help'
    fi
}

complete -F _underheel underheel
