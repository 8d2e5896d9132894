/* Draws shapes that are aligned with the grid: characters, and the tiles of a picture. */
#include "draw/brush.h"

#include "canvas/depth.h"
#include "state/space.h"

enum { WORK_PER_LETTER = 10 };

/* Keeps particles with neighbouring ids from showing the same sequence of characters. */
enum { GLYPH_STREAM_STRIDE = 7919 };

/* In samples. With three rows of samples in a cell, two tiles meet exactly on the middle row.
 * Without this offset, rounding could leave that row out of both tiles. */
static const float tile_offset = 0.01F;

/* This is inlined, and writes straight into the canvas. Filling in a letter field by field and then
 * copying the whole struct would stall the processor. */
static inline __attribute__((always_inline)) void
write_letter(const Brush *brush, const Mark *mark, Vec2 cell, Letter letter, const Paint *paint)
{
    float alpha = at_most(paint->alpha, 1);

    if (brush->projection) {
        alpha *= depth_show_letter(brush->canvas, cell, mark->depth, paint->covers ? alpha : 0);
        if (alpha <= 0)
            return;
    }

    const Rgb color = rgba_to_rgb(rgba_clamp(paint->color * alpha));
    Letter *place = canvas_claim_letter(brush->canvas, cell);

    if (!place)
        return;
    *place = (Letter){
        .glyph = letter.glyph,
        .text = letter.text,
        .color = color,
        .opacity = (uint8_t)(paint->covers ? alpha * UINT8_MAX : 0),
        .as_written = letter.text && ink_exact(color) == ink_exact(letter.text->pixel.color),
        .ascii = letter.ascii,
    };
}

void brush_write(const Brush *brush, const Mark *mark, Vec2 cell, Letter letter, const Paint *paint)
{
    write_letter(brush, mark, cell, letter, paint);
}

static const Traits *traits_of(const Brush *brush, const Mark *mark)
{
    return &brush->emitter->pool.traits[mark->index];
}

static const Mosaic *mosaic_of(const Brush *brush, const Traits *traits)
{
    return traits->picture == NO_PICTURE ? NULL : &brush->world->pictures[traits->picture];
}

/* The particle's position in its emitter's list of glyphs, from 0 to 1. Each particle changes its
 * glyph at different moments. */
static float place_in_list(const Brush *brush, const Mark *mark)
{
    const EmitterDef *def = brush->emitter->def;
    const uint32_t id = traits_of(brush, mark)->id;

    if (def->glyph_by == GLYPH_BY_LIFE)
        return pool_progress(&brush->emitter->pool, mark->index, world_now(brush->world));

    const double changes =
        brush_age(brush, mark) * def->glyph_rate + particle_variate(id, VARIATE_TWINKLE);

    return random_share_for(id * GLYPH_STREAM_STRIDE + (uint32_t)(uint64_t)changes);
}

/* A particle that snaps to a grid is not extrapolated between steps. Otherwise it would run ahead
 * of the particles that it leaves behind. */
static Vec2 cell_of(const Brush *brush, const Mark *mark)
{
    const Emitter *emitter = brush->emitter;

    if (!snap_is_set(emitter->def->snap) || brush->projection)
        return brush_in_cells(brush, mark->at);
    return space_to_cells(&brush->world->space,
                          (Vec2){emitter->pool.x[mark->index], emitter->pool.y[mark->index]});
}

size_t shape_glyph(const Brush *brush, const Mark *mark)
{
    const EmitterDef *def = brush->emitter->def;
    const GlyphList *list = &def->glyph;
    const Traits *traits = traits_of(brush, mark);
    const Mosaic *mosaic = mosaic_of(brush, traits);
    const bool changes = def->glyph_rate > 0 || def->glyph_by == GLYPH_BY_LIFE;
    const bool is_mixed = list->ascii_count > 0 && list->ascii_count < list->count;
    const float place = changes || is_mixed ? place_in_list(brush, mark) : 0;
    Letter letter = {.glyph = traits->glyph ? traits->glyph : '*'};

    if (changes)
        letter.glyph = list->glyphs[part_at(place, list->count)];
    else if (mosaic && mosaic->tiles[traits->tile].glyph)
        letter.text = &mosaic->tiles[traits->tile];
    if (is_mixed && !letter.text)
        letter.ascii = list->ascii[part_at(place, list->ascii_count)];
    write_letter(brush, mark, cell_of(brush, mark), letter, &mark->paint);
    return WORK_PER_LETTER;
}

size_t shape_tile(const Brush *brush, const Mark *mark)
{
    const Traits *traits = traits_of(brush, mark);
    const Mosaic *mosaic = mosaic_of(brush, traits);
    Plane *plane = brush->plane;

    if (!mosaic || traits->glyph)
        return shape_glyph(brush, mark);

    const Vec2 reach = {mosaic->tile_cols * PLANE_ACROSS / 2,
                        mosaic->tile_rows * (float)plane->down / 2};
    const Patch patch = plane_patch(plane, (Vec2){mark->at.x, mark->at.y + tile_offset},
                                    vec2_scale(reach, mark->size));
    const float opacity = (float)mosaic->tiles[traits->tile].pixel.alpha / 255;

    /* A tile covers only a sample or two, so marking its cells here is faster than plane_claim. */
    plane->claimed = patch;
    for (size_t y = patch.top; y < patch.bottom; y++) {
        bool *used = plane->used + plane_cell_of(plane, 0, y);

        for (size_t x = patch.left; x < patch.right; x++) {
            paint_sample(&plane->samples[y * plane->width + x], &mark->paint, opacity);
            used[x / PLANE_ACROSS] = true;
        }
    }
    return WORK_PER_LETTER + patch_area(patch);
}
