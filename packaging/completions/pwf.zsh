#compdef pwf pwf-lab
# The program gives the candidates.
local answer files=0 ret=1
local -a lines whole open
answer=$(${${(Q)words[1]}/#\~\//$HOME/} __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null) ||
    files=1
lines=(${${${(f)answer}%$'\t'}/$'\t'/:})
open=(${(M)lines:#[^:]#=}) whole=(${lines:|open})
_describe -t values value whole -- open -S '' && ret=0
if ((files && ret)); then
    compset -P '*='
    _files && ret=0
fi
return ret
