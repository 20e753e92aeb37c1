# planning-with-files 3.20.5 from npm, under PowerShell 7.
extends: [upstream-sh, pwsh]
known_failures: known/upstream-pwsh.yaml
