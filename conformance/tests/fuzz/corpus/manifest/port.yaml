name: port
version: 3.20.5
levels: [core, robust]
features: [gate, init]
without: [init]
peer: sh=.
known_failures: known.yaml
requires: ['${dir}']
programs: {shell: sh}
script: shell ${dir}/${operation}.sh
env: {ROOT: '${dir}', HOME: null}
commands:
  gate-stop: null
  pwf: sh pwf
  init-session: {flags: {--gated: -Gated}, options: {-t: -Template}}
  ledger-append: {run: sh -e append, options: {--agent: -Agent}, positions: [null, -Summary]}
