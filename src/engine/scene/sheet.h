/* Which [link] sections are sheets that carry a picture. */
#pragma once

#include "scene/defs.h"

static inline bool link_def_carries_picture(const LinkDef *link)
{
    return link->shape == LINK_SHEET && link->pattern == LINK_GRID && link->picture != NO_SECTION;
}

/* The pictures that are shown on sheets. The user's pictures replace them. */
static inline SectionSet scene_def_sheet_pictures(const SceneDef *def)
{
    SectionSet pictures = 0;

    for (const LinkDef *link = def->links; link < def->links + def->link_count; link++)
        pictures |= link_def_carries_picture(link) ? section_set_of(link->picture) : 0;
    return pictures;
}
