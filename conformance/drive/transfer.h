/* Carries what play_scenario filled in from a worker to the process that reports it. */
#pragma once

#include "report/results.h"

/* A floating value. */
GVariant *transfer_pack(const ScenarioResult *result);
void transfer_unpack(GVariant *packed, ScenarioResult *result);
