#!/bin/sh
# Runs the pwf that installed this file, or the one on PATH if that has moved.
pwf=@PWF@
[ -x "$pwf" ] || pwf=pwf
exec "$pwf" script @NAME@ "$@"
