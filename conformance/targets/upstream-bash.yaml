# planning-with-files 3.20.5 from npm, under bash.
extends: [upstream-sh, bash]
shared_failures: known/upstream-sh.yaml
known_failures: known/upstream-bash.yaml
