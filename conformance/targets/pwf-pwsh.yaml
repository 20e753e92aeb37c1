# The pwsh launchers that `pwf install` writes; DIR is the installed skill.
extends: pwsh
release: 0.1.0
