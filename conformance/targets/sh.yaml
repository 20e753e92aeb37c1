# Shell scripts in DIR/scripts, under the system's sh.
levels: [core, robust]
requires: ['${dir}/scripts']
script: sh ${dir}/scripts/${operation}.sh
