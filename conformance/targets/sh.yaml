# Shell scripts in DIR/scripts, under the system's sh.
levels: [core, robust]
requires: ['${dir}/scripts']
script: sh ${dir}/scripts/${operation}.sh
hooks:
  userprompt: skill-hook --event=userprompt
  pretool: skill-hook --event=pretool
  posttool: skill-hook --event=posttool
  precompact: skill-hook --event=precompact
  stop: skill-hook --event=stop
