# The reference implementation, through its own commands.
release: 0.1.0
levels: [core, robust, native]
with: [sweep]
programs: {pwf: pwf}
script: pwf script ${operation}.sh
commands:
  pwf: pwf
  init-session: pwf init
  phase-status: pwf phase
  check-complete: pwf check
  resolve-plan-dir: pwf resolve
  attest-plan: pwf attest
  ledger-append: pwf ledger append
  ledger-summary: pwf ledger summary
hooks:
  install: pwf install --hooks --yes
