/*
 * Reads one YAML document into nodes that know their line and column.
 *
 * Refuses a repeated key, a tag, a merge key, a second document, and more than 1 MiB or 64 levels
 * with aliases counted as expanded. Unquoted, JSON's spellings of numbers, booleans and null have
 * those kinds; all else is a string. The caller owns the result. On failure it is NULL, and `error`
 * starts with FILE:LINE:COLUMN.
 */
#pragma once

#include "data/node.h"

Node *document_parse(const char *name, const char *text, gsize size, GError **error);
Node *document_load(const char *path, GError **error);
