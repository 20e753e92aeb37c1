# shellcheck shell=bash
# Completion for pwf and pwf-lab, with bash-completion. The program gives the candidates.
_pwf() {
    # shellcheck disable=SC2034 # _init_completion sets all four
    local cur prev words cword answer word
    _init_completion -n = || return
    answer=$("${1/#\~\//$HOME/}" __complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null) ||
        compopt -o default
    while IFS=$'\t' read -r word _; do
        # Readline replaces only $2, which is what follows the last "=".
        [[ -z $word ]] || COMPREPLY+=("${word#"${cur%"$2"}"}")
    done <<<"$answer"
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}
complete -F _pwf pwf pwf-lab
