title: The script form refuses bad listing arguments in the shell's words
covers: [CLI-2]
files:
  .planning/a/task_plan.md: {fixture: plans/three-phases.md}
steps:
  - each:
      - {option: --limit, value: '', message: listing bounds must be decimal integers.}
      - {option: --limit, value: '07', message: listing bounds must be decimal integers.}
      - {option: --offset, value: '-1', message: listing bounds must be decimal integers.}
      - {option: --offset, value: '1000000', message: listing bound is too large.}
      - {option: --colour, value: '1', message: unknown JSON listing option.}
      - {option: --limit, value: '101', message: limit must be between 1 and 100.}
      - {option: --archived, value: --limit, message: a listing option needs an integer value.}
    run: pwf script set-active-plan.sh --list --json ${option} "${value}"
    expect: &refused {exit: 1, stdout: '', stderr: "Error: ${message}\n", changes: {}}
  - each:
      - {first: --json, second: --list, message: 'list plans, verify the root, or set PLAN_ID in separate calls.'}
      - {first: --archive, second: --yes, message: '--archive needs a plan ID: --archive <id> [--yes]'}
    run: pwf script set-active-plan.sh ${first} ${second}
    expect: *refused
  - each:
      - {first: --list, second: --archived, message: --list --archived takes no other option; JSON is --list --json --archived.}
      - {first: --restore, second: a, message: '--restore takes a plan ID and optionally --yes, nothing else.'}
    run: pwf script set-active-plan.sh ${first} ${second} --json
    expect: *refused
  - each:
      - {first: --yes, message: '--yes is only valid with --archive, --restore, or --list.'}
      - {first: --json, message: invalid plan ID. Use a named directory under .planning.}
    run: pwf script set-active-plan.sh ${first}
    expect: *refused
  - name: The last repeat wins
    run: pwf script set-active-plan.sh -l --json --limit 0 --limit 5
    expect:
      json: {limits.limit: 5}
