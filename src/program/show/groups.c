/* Scenes by group, as --list and the menu show them. */
#include "show/groups.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

static Glyph in_lower_case(Glyph glyph)
{
    const uint32_t base = glyph_point(glyph, 0);

    return glyph - base + (uint32_t)towlower((wint_t)base);
}

static bool same_but_for_case(const char *one, const char *other)
{
    while (*one || *other)
        if (in_lower_case(glyph_next(&one)) != in_lower_case(glyph_next(&other)))
            return false;
    return true;
}

/* The scenes before it must have been read, and not yet sorted. */
static void join_group(const Groups *groups, GroupedScene *entry)
{
    const GroupedScene *first = groups->scenes;

    while (!same_but_for_case(first->group, entry->group))
        first++;
    memmove(entry->group, first->group, sizeof entry->group);
    entry->rank = *entry->group ? first->index : groups->count;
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
        catalog_read_group(&catalog->entries[i], groups->scenes[i].group);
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
