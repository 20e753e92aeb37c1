# planning-with-files 3.20.5 from npm, under bash.
extends: [upstream-sh, bash]
known_failures: known/upstream-bash.yaml
