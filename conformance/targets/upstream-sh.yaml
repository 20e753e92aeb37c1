# planning-with-files 3.20.5 from npm, under dash.
extends: sh
# Its results depend on these: gawk cannot edit a plan that is not UTF-8, and with no Python it
# injects nothing. A version manager's python3 would not start in the sandbox.
programs: {sh: dash, awk: mawk, python3: /usr/bin/python3}
version: 3.20.5
known_failures: known/upstream-sh.yaml
