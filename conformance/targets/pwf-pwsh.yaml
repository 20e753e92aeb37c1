# The pwsh launchers that `pwf install` writes; DIR is the installed skill.
extends: pwsh
pass_env: [ASAN_OPTIONS, LSAN_OPTIONS, UBSAN_OPTIONS]
