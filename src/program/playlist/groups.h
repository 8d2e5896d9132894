/* Sorts scenes by group, for --list and the menu. */
#pragma once

#include "cli/catalog.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t index;         /* in the catalog */
    size_t rank;          /* the same for a whole group, and less for an earlier one */
    SceneSummary summary; /* its group is spelt as in the group's first scene */
} GroupedScene;

typedef struct {
    size_t count;
    GroupedScene *scenes;
} Groups;

/* Groups are ordered by their first scenes, and scenes without a group come last. Within a group,
 * scenes keep the catalog's order. Group names ignore case. Fails only if memory runs out. */
bool groups_gather(Groups *groups, const Catalog *catalog, Error *error);
void groups_free(Groups *groups);
