/* A line diff for people. */
#pragma once

/*
 * Lines that start with "- " (only in `expected`), "+ " (only in `actual`), "  " (in both) or "\ "
 * (a remark). Invisible characters are spelled out, and so is a space that ends a changed line.
 * Meant for excerpts: texts that differ over very many lines are shown as replaced whole. The
 * caller owns the result.
 */
char *diff_lines(const char *expected, const char *actual);
