# Usage: zsh press-tab.zsh COMPLETION_FOLDER LINE...
# Types each line and a tab into a real zsh, and prints on one line what it offers.
zmodload zsh/zpty
export TERM=dumb FOLDER=$1
zpty shell zsh -f -i
zpty -w shell 'fpath=($FOLDER $fpath); autoload compinit; compinit -u -D; unsetopt auto_list'
zpty -w shell 'compadd() { local -a found; (($@[(I)-[ODA]])) || builtin compadd -O found "$@"
    print -rl -- $found >>$FOLDER/offers; builtin compadd "$@" }'
zpty -w shell 'offer() { : >$FOLDER/offers; zle complete-word; zle kill-whole-line; print OFF""ERED }'
zpty -w shell 'zle -N offer; bindkey "^I" offer; PS1=REA""DY'
zpty -r shell seen '*READY*'
for line in $@[2,-1]; do
    zpty -n -w shell $line$'\t'
    zpty -r shell seen '*OFFERED*'
    # A completion function's error, such as "_arguments:12: ...", counts as an offer too.
    print -r -- ${(uf)"$(<$FOLDER/offers)"} $(grep -o '_[a-z_]*:[0-9a-z]*:.*' <<<$seen)
done
zpty -d shell
