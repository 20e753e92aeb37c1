/* Finds, before anything runs, each use of a variable that will not be defined by then. */
#pragma once

#include "data/node.h"

/* `scenario` has passed rule_scenario. On failure `error` starts with LINE:COLUMN. */
bool scope_check(const Node *scenario, GError **error);
