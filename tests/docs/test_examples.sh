#!/usr/bin/env bash
# Tries every fenced block in the README and the docs, by the words that open it:
#
#   play       a script, which must pass
#   level      a level, which must load
#   console    a shell session: the lines after "$ " are run, and the rest must be what they print
#   KIND NAME  is also saved as NAME for the page's later blocks; or, if the project has a file of
#              that path, must be a quotation from it
#
# Any other kind, such as sh or text, is not run. Wherever a page gives a command of the game's, the
# command and its options must exist. With --rewrite, sessions get their present output instead.
# shellcheck source=tests/docs/common.bash
. "$(dirname "$0")/common.bash"
[[ ${1:-} == --rewrite ]] && rewrites=true || rewrites=false

# Prints the session on standard input as it goes today.
replay_session() {
    sed -n 's/^\$ //p' | while IFS= read -r line; do
        echo "\$ $line"
        # A server would never end.
        [[ $line =~ \ (serve|guest)( |$) ]] && echo 'put this in an sh block' && continue
        bash -c "$line" </dev/null 2>&1
    done
}

# Usage: try_block PLACE KIND NAME. The block is in the file $block, where a rewrite leaves it.
try_block() {
    local place=$1 kind=$2 name=$3 said
    if [[ $name == */* || -f $root/$name ]]; then
        [[ $(<"$root/$name") == *"$(<"$block")"* ]] || fail "$place: this is not in $name"
        return
    fi
    [[ -z $name ]] || cp "$block" "$name"
    case $kind in
    '') said='say what kind of block this is' && false ;;
    play) said=$(underheel <"$block" 2>&1) ;;
    level) said=$(underheel --level "$block" </dev/null 2>&1) ;;
    sh) said=$(bash -n "$block" 2>&1) ;;
    console)
        replay_session <"$block" >"$block.now"
        $rewrites && cp "$block.now" "$block"
        said="if the new output is right, run docs/refresh"$'\n'$(diff "$block" "$block.now")
        ;;
    esac || fail "$place: $said"
}

try_blocks() {
    local page=$1 block=$scratch/block number=0 opened=0 line kind name
    while IFS= read -r line; do
        number=$((number + 1))
        if ((opened == 0)) && [[ $line == '```'* ]]; then
            opened=$number
            read -r kind name <<<"${line#'```'}"
            : >"$block"
        elif ((opened > 0)) && [[ $line != '```' ]]; then
            printf '%s\n' "$line" >>"$block"
            continue
        elif ((opened > 0)); then
            try_block "${page#"$root"/}:$opened" "$kind" "$name" 3>&-
            cat "$block" >&3
            opened=0
        fi
        printf '%s\n' "$line" >&3
    done <"$page" 3>"$scratch/page"
    ((opened == 0)) || fail "$page:$opened: the block never ends"
    if $rewrites && ((opened == 0)); then cp "$scratch/page" "$page"; fi
}

check_command_lines() {
    local page=$1 words command word
    # shellcheck disable=SC2016 # The backticks are Markdown's.
    while read -r -a words; do
        command=
        [[ ${words[0]:-} == [a-z]* ]] && command=${words[0]}
        underheel ${command:+"$command"} --help >/dev/null || fail "$page: underheel $command"
        for word in "${words[@]}"; do
            [[ $word != --[a-z]* || $word == --help ]] ||
                options_of "$command" | grep -qx -- "${word%%=*}" ||
                fail "$page: underheel $command has no $word"
        done
    done < <(grep -oP '((^|`|[$|] |sudo |bin/)underheel|(^|[` ])\./play) \K[^`|<>#;]*' "$page")
}

for page in "${pages[@]}"; do
    cd "$(mktemp -d "$scratch/XXXXXX")" || exit 1
    HOME=$PWD
    ln -s "$scratch/bin/underheel" play
    try_blocks "$page"
    check_command_lines "$page"
done
finish
