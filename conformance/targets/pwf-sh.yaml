# The sh launchers that `pwf install` writes; DIR is the installed skill.
extends: sh
pass_env: [ASAN_OPTIONS, LSAN_OPTIONS, UBSAN_OPTIONS]
