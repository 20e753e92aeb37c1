# Checks a port of planning-with-files on every push. Copy this file into the port's
# .github/workflows/, and set the repository variable PWF_LAB_REPOSITORY to the OWNER/NAME that you
# got this lab from. Set PWF_LAB_REF too, to a tag or a commit, so that new scenarios come when you choose.
name: Conformance

on: [push, pull_request]

permissions:
  contents: read

jobs:
  conform:
    runs-on: ubuntu-24.04
    steps:
      - name: Require the repository variable PWF_LAB_REPOSITORY
        if: vars.PWF_LAB_REPOSITORY == ''
        run: exit 1
      - uses: actions/checkout@v4
        with:
          path: port
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.PWF_LAB_REPOSITORY }}
          ref: ${{ vars.PWF_LAB_REF }}
          path: lab
      # sh=DIR, bash=DIR, busybox=DIR or pwsh=DIR, where DIR holds scripts/; or your own manifest.
      - run: lab/ci/conform --target sh=port --level core
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: cat lab/reports/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: conformance
          path: lab/reports
