/* Sorts scenes by group, for --list and the menu. */
#include "playlist/groups.h"

#include "widgets/search.h"

#include <stdlib.h>
#include <string.h>

/* Gives the entry the rank and spelling of the first scene in its group. The earlier scenes must
 * have been read and not yet sorted. */
static void join_group(const Groups *groups, GroupedScene *entry)
{
    const GroupedScene *first = groups->scenes;

    while (!search_is_same(first->summary.group, entry->summary.group))
        first++;
    memmove(entry->summary.group, first->summary.group, sizeof entry->summary.group);
    entry->rank = *entry->summary.group ? first->index : groups->count;
}

static int by_rank(const void *one, const void *other)
{
    const GroupedScene *a = one;
    const GroupedScene *b = other;

    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

bool groups_gather(Groups *groups, const Catalog *catalog, Error *error)
{
    *groups = (Groups){.scenes = calloc(catalog->count, sizeof(GroupedScene))};
    if (!groups->scenes)
        return error_out_of_memory(error);
    groups->count = catalog->count;
    for (size_t i = 0; i < groups->count; i++) {
        groups->scenes[i].index = i;
        groups->scenes[i].summary = catalog_summary(&catalog->entries[i]);
        join_group(groups, &groups->scenes[i]);
    }
    qsort(groups->scenes, groups->count, sizeof(GroupedScene), by_rank);
    return true;
}

void groups_free(Groups *groups)
{
    free(groups->scenes);
    *groups = (Groups){0};
}
