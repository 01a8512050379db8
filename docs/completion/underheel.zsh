#compdef underheel
# Completion for underheel. Commands, options and most values are read from its --help.

_underheel_levels() {
    _alternative 'files:file:_files' 'levels:bundled level:(from-behind key hop door stomp leap item
        procession torch fork
        tail-end rings toll about-turn stones tiptoe backwater parting skittles joust
        crossfire prickles switchyard looking-glass trapdoor pinball molehills vigil sorting
        bounce fuse belfry burnt-bridges searchlights king drill signal-box thin-ice
        night-shift doorman plunge lockup hot-foot lock collapse yard gaoler
        ferry paternoster low-bridge)'
}

_underheel_runs() {
    local folder=${${(Q)opt_args[--data-dir]}/#\~/$HOME}
    local -a runs=(${(f)"$($program runs --data-dir "$folder" 2>/dev/null |
        sed -n 's/^ *\([0-9][0-9]*\) */\1:/p')"})
    _describe -V run runs
}

_underheel_recordings() {
    _alternative 'runs:run:_underheel_runs' 'files:file:_files'
}

_underheel_commands() {
    local -a names=(${(f)"$(sed -n 's/^  \([a-z][a-z]*\)  */\1:/p; /^Run options/q' <<<$help)"})
    _describe command names
}

local program=${${(Q)words[1]}/#\~/$HOME} command help line action
local -a specs match mbegin mend
if ((CURRENT > 2)) && [[ $words[2] == [a-z]* ]]; then
    command=$words[2]
    shift words
    ((CURRENT--))
fi
help=$($program $command --help 2>/dev/null)

for line in ${(f)help}; do
    [[ $line == (#b)(|'  ')(--[a-z-]##)' '([^ ]#)' '##(*) ]] || continue
    case $match[2]:$match[3] in
    *: | --version:*) action= ;;
    --level:*) action=_underheel_levels ;;
    --skill:*) action='(novice regular expert masher thrower camper miser)' ;;
    --hero:*) action='(wanderer mason acrobat assassin gorgon wisp)' ;;
    --user:*) action=_users ;;
    *EDGE) action='(left right top bottom)' ;;
    *:FILE | *:OUT) action=_files ;;
    *:DIR) action='_files -/' ;;
    *'|'*) action="(${match[3]//|/ })" ;;
    *) action=' ' ;;
    esac
    specs+=("$match[2]${action:+=}[${match[4]//\]/\\]}]${action:+:${match[3]//:/\\:}:$action}")
done

case $command in
'' | help) specs+=('1: :_underheel_commands') ;;
admin) specs+=('1: :_underheel_commands' '*:file:_files') ;;
check) specs+=('*: :_underheel_levels') ;;
edit) specs+=('1: :_underheel_levels') ;;
replay) specs+=('1: :_underheel_recordings') ;;
test | shrink) specs+=('*:script:_files') ;;
runs) specs+=('*: :_underheel_runs') ;;
resume) specs+=('1: :_underheel_runs') ;;
esac
_arguments $specs '--help[list the options]'
