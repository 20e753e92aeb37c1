extends: [upstream-sh, in.yaml]
requires: [/]
