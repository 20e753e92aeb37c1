/* The form of a target's manifest. docs/targets.md says the same in words. */
#pragma once

#include "data/grammar.h"

extern const Rule rule_manifest;
