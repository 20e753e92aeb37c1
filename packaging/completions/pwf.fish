# Completion for pwf and pwf-lab. The program gives the candidates.
function __pwf_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r '^~/' $HOME/ -- $words[1])
    # For a command that it does not know, fish offers the names of files.
    $program __complete $words[2..] "$typed" 2>/dev/null
    or complete -C "__pwf_files $typed"
end
complete -c (string replace .fish '' (status basename)) -f -a '(__pwf_complete)'
