# Shell scripts under bash. They call each other through the sh on PATH, so that is bash too.
extends: sh
programs: {sh: bash}
script: bash ${dir}/scripts/${operation}.sh
