/* The affinity force: the particles of one emitter (a kind) are attracted to another kind, or flee
 * from it. The effect need not be mutual. */
#pragma once

#include "flock/crowd.h"
#include "scene/curve_table.h"
#include "scene/defs.h"

typedef struct {
    const ForceDef *def;
    float most_force;
    size_t kind_count;
    uint8_t kinds[MAX_SECTIONS]; /* the emitters in `toward` */
    /* For each kind toward each other kind: its row of the table of strengths. */
    const float *strengths[MAX_SECTIONS][MAX_SECTIONS];
} AffinityRules;

/* If the strength is a range or a choice, `seed` picks a strength for each ordered pair of kinds.
 * The returned law points to `rules`. */
CrowdLaw affinity_law(const ForceDef *def, const CurveTable *strength, uint64_t seed,
                      const SceneDef *scene, AffinityRules *rules);
