# planning-with-files 3.20.5 from npm, under BusyBox.
extends: [upstream-sh, busybox]
# Some builds of its shell prefer these applets to PATH, so every build gets them.
programs: {awk: busybox, cut: busybox, grep: busybox, head: busybox, sed: busybox, tr: busybox}
shared_failures: known/upstream-sh.yaml
known_failures: known/upstream-busybox.yaml
