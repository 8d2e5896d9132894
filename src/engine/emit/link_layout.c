/* Lays out the particles of a burst when a [link] section makes ropes or a cloth of them. */
#include "emit/link_layout.h"

const LinkDef *link_of_bursts(const SceneDef *scene, size_t emitter)
{
    for (const LinkDef *it = scene->links; it < scene->links + scene->link_count; it++)
        if (it->pattern != LINK_NEAR && section_set_has(it->only, emitter) &&
            scene->emitters[emitter].rate == 0)
            return it;
    return NULL;
}

const LinkDef *link_that_lays_out(const SceneDef *scene, size_t emitter)
{
    const LinkDef *link = link_of_bursts(scene, emitter);
    const EmitterDef *def = &scene->emitters[emitter];

    if (link && link->pattern == LINK_GRID && def->emit_from == FROM_BOX)
        return link;
    return def->pattern == PATTERN_EVEN &&
                   (def->emit_from == FROM_BOX || def->emit_from == FROM_LINE)
               ? link
               : NULL;
}

/* Evenly spaced from -1 to 1 inclusive. A single particle is at 0. */
static float spaced(size_t index, size_t count)
{
    return count > 1 ? 2 * (float)index / (float)(count - 1) - 1 : 0;
}

Vec3 link_layout_offset(const LinkDef *link, const EmitterDef *emitter, Vec2 half_area,
                        size_t number, size_t count)
{
    const Vec3 half = {half_area.x, half_area.y, emitter->area.depth / 2};

    if (emitter->emit_from == FROM_LINE) {
        const float share = spaced(number, count);

        return vec3_scale(half, half.x == 0 ? -share : share);
    }
    const size_t columns = smaller(link_def_columns(link), count);
    const float along = spaced(number % columns, columns);
    const float beside = spaced(number / columns, (count - 1) / columns + 1);

    /* Chains hang side by side. In an area without a height, chains and cloths lie level, from back
     * to front. */
    const Vec2 share = link->pattern == LINK_GRID ? (Vec2){along, beside} : (Vec2){beside, along};

    return (Vec3){half.x * share.x, half.y * -share.y, half.z * (half.x == 0 ? share.x : share.y)};
}
