/* The lab's own files, which both fuzzers need. They are loaded once, and last until the exit. */
#pragma once

#include "scenario/spec.h"

typedef struct {
    Layout *layout;
    Spec *spec;
} Home;

const Home *home_get(void);
