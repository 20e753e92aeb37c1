# planning-with-files 3.20.5 from npm, under dash.
extends: sh
programs: {sh: dash}
version: 3.20.5
known_failures: known/upstream-sh.yaml
