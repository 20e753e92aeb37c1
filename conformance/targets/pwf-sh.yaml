# The sh launchers that `pwf install` writes; DIR is the installed skill.
extends: sh
release: 0.1.0
