# Known failures. `pwf-lab run --update-known` rewrites this file, and keeps each reason.
{}
