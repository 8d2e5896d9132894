/* Shapes that sit square on the grid: characters, and the tiles of a picture. */
#include "draw/brush.h"

enum { WORK_PER_LETTER = 10 };

/* Sets apart the runs of characters that neighbours go through. */
enum { GLYPH_STREAM_STRIDE = 7919 };

/* In samples. With three of them to a cell, two tiles meet just on the middle one, and rounding
 * could give it to neither. */
static const float tile_offset = 0.01F;

static Vec2 in_cells(const Brush *brush, Vec2 samples)
{
    return (Vec2){samples.x / (float)brush->layer->across, samples.y / (float)brush->layer->down};
}

static void write_letter(const Brush *brush, Vec2 cell, Glyph glyph, const Tile *text, Rgba color)
{
    const Rgb shown = rgba_to_rgb(rgba_clamp(color));
    const bool as_written = text && ink_exact(shown) == ink_exact(text->pixel.color);

    canvas_write(brush->canvas, cell,
                 &(Letter){.glyph = glyph, .color = shown, .text = text, .as_written = as_written});
}

static Rgba premultiplied(const Paint *paint)
{
    return paint->color * at_most(paint->alpha, 1);
}

static const Traits *traits_of(const Brush *brush, const Mark *mark)
{
    return &brush->emitter->pool.traits[mark->index];
}

static const Mosaic *mosaic_of(const Brush *brush, const Traits *traits)
{
    return traits->picture == NO_PICTURE ? NULL : &brush->world->pictures[traits->picture];
}

/* Each particle changes at moments of its own. */
static Glyph changing_glyph(const Brush *brush, const Mark *mark)
{
    const EmitterDef *def = brush->emitter->def;
    const uint32_t id = traits_of(brush, mark)->id;
    const double changes =
        brush_age(brush, mark) * def->glyph_rate + particle_variate(id, VARIATE_TWINKLE);
    const float pick = random_share_for(id * GLYPH_STREAM_STRIDE + (uint32_t)(uint64_t)changes);

    return def->glyph.glyphs[(size_t)(pick * (float)def->glyph.count)];
}

size_t shape_glyph(const Brush *brush, const Mark *mark)
{
    const Traits *traits = traits_of(brush, mark);
    const Mosaic *mosaic = mosaic_of(brush, traits);
    const Tile *tile = mosaic ? &mosaic->tiles[traits->tile] : NULL;
    const bool changes = brush->emitter->def->glyph_rate > 0;
    const Glyph glyph = changes ? changing_glyph(brush, mark) : traits->glyph;

    write_letter(brush, in_cells(brush, mark->at), glyph ? glyph : '*',
                 tile && tile->glyph && !changes ? tile : NULL, premultiplied(&mark->paint));
    return WORK_PER_LETTER;
}

size_t shape_tile(const Brush *brush, const Mark *mark)
{
    const Traits *traits = traits_of(brush, mark);
    const Mosaic *mosaic = mosaic_of(brush, traits);
    Layer *layer = brush->layer;

    if (!mosaic || traits->glyph)
        return shape_glyph(brush, mark);

    const Patch patch = layer_claim(layer, (Vec2){mark->at.x, mark->at.y + tile_offset},
                                    (Vec2){mosaic->tile_cols * (float)layer->across / 2,
                                           mosaic->tile_rows * (float)layer->down / 2});
    const float opacity = (float)mosaic->tiles[traits->tile].pixel.alpha / 255;

    for (size_t y = patch.top; y < patch.bottom; y++)
        for (size_t x = patch.left; x < patch.right; x++)
            paint_sample(&layer->samples[y * layer->width + x], &mark->paint, opacity);
    return WORK_PER_LETTER + patch_area(patch);
}

size_t shape_text(const Brush *brush, const Mark *mark)
{
    const Mosaic *text = brush->sprite.text;

    if (!text)
        return shape_body(brush, mark);

    /* A whole number of cells, so that the letters move together. */
    const Vec2 exact = in_cells(brush, vec2_subtract(mark->at, brush->centre));
    const Vec2 shift = {roundf(exact.x), roundf(exact.y)};

    for (size_t i = 0; i < text->count; i++) {
        const Tile *tile = &text->tiles[i];

        write_letter(brush, (Vec2){tile->col + shift.x, tile->row + shift.y}, tile->glyph, tile,
                     premultiplied(&mark->paint) * rgba_opaque(tile->pixel.color));
    }
    return WORK_PER_LETTER * text->count;
}
