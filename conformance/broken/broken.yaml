# pwf behind a wrapper. It is correct as it stands; FAULT in `env` gives it one fault of faults.sh.
levels: [core, robust, native]
programs: {pwf: pwf}
script: sh ${dir}/faults.sh ${operation}
commands:
  pwf: sh ${dir}/faults.sh pwf
