# shellcheck shell=bash disable=SC2154 # ci/bench sets the paths, and `measure` the times
# Everything else that a user can call.

table 'PowerShell' Script 'Our launcher' Upstream 'An empty script'
enter_project gated
touch "$work/empty.ps1"
pwsh="$(command -v pwsh) -NoProfile -NonInteractive -File"
for script in 'check-complete.ps1 -Gate' 'phase-status.ps1 6 in_progress' 'set-active-plan.ps1 -List'; do
    rounds=2 warmup=1 measure "$pwsh $launchers/$script" "$pwsh $upstream/$script" "$pwsh $work/empty.ps1"
    row "\`$script\`" "$(ms "${times[0]}")" "$(ms "${times[1]}")" "$(ms "${times[2]}")"
done

# lab_row LABEL ARGUMENTS
lab_row() {
    measure_slow "$lab $2"
    row "$1" "$(ms "${times[0]}")"
}

table "The lab's other work" Work Time
cd "$(mktemp -d "$work/lab.XXXXXX")" || exit
lab_row 'The whole suite against pwf' 'run --out whole'
lab_row 'Loading the suite and the spec' 'list --requirements'
for shard in 1 2 3 4; do
    clean "$lab" run --shard "$shard/4" --out "shard-$shard" >/dev/null
done
lab_row 'Merging four shards, and writing every report' 'merge shard-1 shard-2 shard-3 shard-4 --out merged'
lab_row "\`explore\`, 200 runs of pwf against its launchers" \
    "explore --target pwf --target pwf-sh=${launchers%/*} --seed 1 --runs 200 --out found"
