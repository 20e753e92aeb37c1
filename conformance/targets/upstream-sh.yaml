# planning-with-files 3.20.5 from npm, under the system's sh.
extends: sh
version: 3.20.5
known_failures: known/upstream-sh.yaml
