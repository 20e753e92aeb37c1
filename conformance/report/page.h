/* The files of page/, embedded at build time as static data. */
#pragma once

typedef struct {
    const char *path; /* index.html holds @path@ where the text belongs */
    const char *text;
} PageFile;

/* index.html comes first, and a NULL path last. */
extern const PageFile page_files[];
