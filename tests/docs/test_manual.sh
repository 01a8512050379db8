#!/usr/bin/env bash
# The manual page and the table of commands keep in step with the game.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"
manual=$root/docs/underheel.6.scd

# Prints what is under the heading that starts with these words, as far as the next.
section() {
    sed -nE "/^##? $1( |$)/,/^##? [A-Za-z]/{/^##? /!p}" "$manual"
}

bold_words() {
    grep -oP '\*\K[^* ,]+(?=\*)'
}

# The options that a section has an entry for, or says that it takes.
options_in() {
    section "$1" | grep -v $'^\t' | bold_words | grep '^--'
}

scdoc <"$manual" >/dev/null || fail 'scdoc refuses the page'

same 'commands' "$(commands)" "$(sed -n '/^# COMMANDS/,/^# /s/^## \([a-z]*\).*/\1/p' "$manual")"
same 'run options' "$(options_of)" "$(options_in 'Run options') --version"
for command in $(commands); do
    documented=$(options_in "$command")
    [[ $command == serve ]] && documented+=" $(options_in guest)"
    [[ $command == sweep ]] &&
        documented+=" $(options_in 'Run options' | grep -Fxf <(options_of sweep))"
    same "options of $command" "$(options_of "$command")" "$documented"
    grep -q "\`underheel $command" "$root/docs/commands.md" || fail "commands.md lacks $command"
done
for option in $(options_of); do
    grep -q -- "${option}[\` ]" "$root/docs/commands.md" || fail "commands.md lacks $option"
done

verbs=$(underheel --help | sed -n '/^A script/,/^$/s/^  .\{8\}//p' | sed 's/, then[^;]*//' |
    grep -oP '(^|[;,] )\K[a-z]+')
same 'script commands' "$verbs end snapshot" "$(section SCRIPTS | grep '^\*' | bold_words)"

settings=$(grep -oP '\.name = "\K\w+(?=", \.kind|",$)|\{CHOICE\(\K\w+' "$root/src/ui/setting_table.c"
    grep -oP '\{KEYS\(\K\w+' "$root/src/ui/setting_table.c" | sed 's/^/key_/')
same 'settings' "$settings" "$(section SETTINGS | grep '^\*' | bold_words)"

examples=$(section EXAMPLES | sed -n 's/\\\\/\\/g; s/^\$ //p')
said=$(bash -ec "${examples:?}" 2>&1 </dev/null) || fail "an example: $said"
[[ $said == *'won on floor'* ]] || fail "the examples' proof does not win: $said"
finish
