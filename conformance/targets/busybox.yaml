# Shell scripts under BusyBox, which acts as a shell when it is called sh.
extends: sh
programs: {sh: busybox}
