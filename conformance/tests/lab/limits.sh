#!/usr/bin/env bash
# Tries pwf-lab at and past its limits, under caps on memory and CPU time that only runaway cost meets.
# Usage: limits.sh PWF_LAB MEMORY_KIB
set -euo pipefail
lab=$(realpath "$1") memory=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mib=$((1024 * 1024)) failures=0

# In this target, the step `run: pwf SCRIPT` runs SCRIPT in a shell.
echo 'commands: {pwf: sh -c}' >shell.yaml

# expect SUBJECT STATUS TEXT ARGUMENT...
expect() {
    local subject=$1 expected=$2 text=$3 status=0
    shift 3
    (ulimit -v "$memory" -t 60 && exec timeout 300 "$lab" "$@") >output 2>&1 || status=$?
    ((status == expected)) && grep -qF -- "$text" output && return
    echo "FAILED with $subject: wanted exit $expected and '$text', got exit $status"
    head -c 600 output
    failures=$((failures + 1))
}

# try SUBJECT STATUS TEXT: runs the scenario whose keys, all but the title, are on stdin.
try() {
    { echo 'title: t' && cat; } >s.yaml
    expect "$@" run s.yaml --target shell.yaml
}

# repeat TEXT COUNT
repeat() {
    perl -e 'print $ARGV[0] x $ARGV[1]' -- "$@"
}

passes='steps: [run: pwf true]'
room=$((mib - $(printf 'title: t\n%s\n' "$passes" | wc -c)))
try 'a scenario of 1 MiB' 0 '1 passed' < <(echo "$passes" && repeat '#' $room)
try 'one byte more' 2 '1 MiB' < <(echo "$passes" && repeat '#' $((room + 1)))
try '60,000 variables' 0 '1 passed' < <(echo "$passes" && echo vars: && seq -f '  v%.0f: x' 60000)

truncate -s 1T huge.yaml
mkfifo pipe.yaml
ln -s /dev/zero device.yaml
for file in huge:'1 MiB' pipe:'regular file' device:'regular file'; do
    name=${file%:*}.yaml
    expect "$name as a scenario" 2 "${file#*:}" run "$name" --target shell.yaml
    expect "$name as a manifest" 2 "${file#*:}" run s.yaml --target "$name"
    expect "$name as a report" 2 "$name" merge "$name"
done

for opening in '[' '{a: ' '- '; do
    try "200,000 levels of $opening" 2 '64 levels' < <(printf 'steps:\n- ' && repeat "$opening" 200000)
done

aliases() {
    echo "a0: &a0 [x]"
    for ((i = 1; i <= $1; i++)); do
        echo "a$i: &a$i [$(repeat "*a$((i - 1))," "$2")]"
    done
}
try 'aliases that expand to 10^30 items' 2 '1 MiB' < <(aliases 30 10)
try 'aliases that nest 100 deep' 2 '64 levels' < <(aliases 100 1)

try 'a text of 10^12 bytes' 1 '128 MiB' <<'END'
files: {a: {parts: [{text: x, times: 1000000}], times: 1000000}}
steps: [run: pwf true]
END
try 'variables that double 40 times' 1 '16 MiB' < <(
    printf '%s\nvars:\n  v0: x\n' "$passes"
    for ((i = 1; i <= 40; i++)); do echo "  v$i: \${v$((i - 1))}\${v$((i - 1))}"; done
)

try 'output of 16 MiB' 0 '1 passed' <<END
steps: [{run: pwf 'yes | head -c $((16 * mib))', expect: {stdout: {lines: $((8 * mib))}}}]
END
try 'one byte more' 1 '16 MiB' <<<"steps: [run: pwf 'yes | head -c $((16 * mib + 1))']"
try 'endless output' 1 '16 MiB' <<<"steps: [run: pwf 'exec yes >&2']"
try 'endless output from 50 processes' 1 '16 MiB' <<<"steps: [{run: pwf 'exec yes', parallel: 50}]"
try 'output that adds up' 1 '16 MiB' <<END
steps: [{run: pwf 'head -c $mib /dev/zero', repeat: 1000, together: {stdout: x}}]
END
try '16 MiB of output that differs' 1 '1 failed' <<END
steps: [{run: pwf 'seq 9999999 | head -c $((16 * mib))', expect: {stdout: "1\n3\n"}}]
END

try 'a result of 1 TiB' 1 '128 MiB' <<'END'
steps: [{run: pwf 'truncate -s 1T a', expect: {changes: {created: [a]}, files: {a: x}}}]
END
try 'a result that is a pipe' 1 'regular file' <<<"steps: [{run: pwf 'mkfifo a', expect: {files: {a: x}}}]"

((failures == 0))
