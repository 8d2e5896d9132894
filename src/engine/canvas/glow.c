/* Computes the glow around sparks: their light is summed in each cell and box-blurred twice. Each
 * blur covers only the rectangle that the light can reach. */
#include "canvas/glow.h"

#include "base/pages.h"
#include "canvas/plane.h"

#include <stdlib.h>
#include <string.h>

/* Half the width of the blur's box, as a share of the screen's height. */
static const float reach_share = 0.08F;

/* The gain suits a screen of `usual_rows`. glow_cast scales it, because the same sparks are farther
 * apart on a taller screen and closer together on a shorter screen. */
static const float usual_gain = 6.6F;
static const float usual_rows = 24;

/* Light below this level after the first blur is dropped. Otherwise scattered sparks would leave
 * faint patches with no bright centre, which look like stains. */
static const float threshold = 0.4F;

bool glow_init(Glow *glow, size_t cols, size_t rows)
{
    *glow = (Glow){.light = pages_calloc(cols * rows, sizeof(Rgba)),
                   .scratch = pages_calloc(cols * rows, sizeof(Rgba))};
    return glow->light && glow->scratch;
}

void glow_free(Glow *glow)
{
    free(glow->light);
    free(glow->scratch);
    *glow = (Glow){0};
}

/* An empty patch, with its sides reversed so that the first cell added sets all four. */
static const Patch no_cells = {SIZE_MAX, SIZE_MAX, 0, 0};

static void extend_patch(Patch *patch, size_t col, size_t row)
{
    *patch = (Patch){smaller(patch->left, col), smaller(patch->top, row),
                     larger(patch->right, col + 1), larger(patch->bottom, row + 1)};
}

/* Sums the sparks in each cell. A sample is weighted by its brightness, so that old trails add
 * little. Returns the bounds of the cells that have light. */
static Patch gather_light(Rgba *light, const SparsePlane *sparks, float scale)
{
    const size_t count = sparks->across * sparks->down;
    Patch lit = no_cells;

    memset(light, 0, sparks->cols * sparks->rows * sizeof(Rgba));
    for (size_t slot = 1; slot <= sparks->count; slot++) {
        const uint32_t cell = sparks->cells[slot];
        const Rgba *samples = sparse_plane_at(sparks, cell);
        Rgba sum = {0};

        for (size_t i = 0; i < count; i++) {
            const Rgba color = rgba_clamp(samples[i]);

            sum += color * rgba_brightness(color);
        }
        if (cell < sparks->cols * sparks->rows) {
            light[cell] = sum * (scale / (float)count);
            extend_patch(&lit, cell % (uint32_t)sparks->cols, cell / (uint32_t)sparks->cols);
        }
    }
    return lit;
}

/* Blurs a line with a running mean. The results are written `stride` entries apart. */
static void blur_line(const Rgba *restrict from, Rgba *restrict to, size_t stride, size_t length,
                      size_t reach)
{
    const float weight = 1 / (float)(2 * reach + 1);
    Rgba sum = {0};

    for (size_t i = 0; i < smaller(reach, length); i++)
        sum += from[i];
    for (size_t i = 0; i < length; i++) {
        const Rgba entering = i + reach < length ? from[i + reach] : (Rgba){0};
        const Rgba leaving = i > reach ? from[i - reach - 1] : (Rgba){0};

        sum += entering - leaving;
        to[i * stride] = sum * weight;
    }
}

/* Blurs the light within `lit`, and enlarges `lit` to match. Between the horizontal and the
 * vertical pass, the scratch array holds the patch transposed. */
static void blur(Glow *glow, const SparsePlane *screen, size_t scene_rows, Patch *lit)
{
    if (lit->left >= lit->right)
        return;

    const float reach = at_least(reach_share * (float)scene_rows, 1);
    const size_t across = (size_t)(2 * reach + 1); /* a cell is twice as high as wide */
    const size_t down = (size_t)(reach + 0.5F);

    *lit = (Patch){lit->left - smaller(lit->left, across), lit->top - smaller(lit->top, down),
                   smaller(lit->right + across, screen->cols),
                   smaller(lit->bottom + down, screen->rows)};

    const size_t width = lit->right - lit->left;
    const size_t height = lit->bottom - lit->top;
    Rgba *corner = glow->light + lit->top * screen->cols + lit->left;

    for (size_t y = 0; y < height; y++)
        blur_line(corner + y * screen->cols, glow->scratch + y, height, width, across);
    for (size_t x = 0; x < width; x++)
        blur_line(glow->scratch + x * height, corner + x, screen->cols, height, down);
}

/* Subtracts the threshold from the light. Returns the bounds of the cells that still have some. */
static Patch apply_threshold(Rgba *light, size_t cols, Patch lit)
{
    Patch kept = no_cells;

    for (size_t row = lit.top; row < lit.bottom; row++) {
        for (size_t col = lit.left; col < lit.right; col++) {
            Rgba *cell = &light[row * cols + col];
            const float level = rgba_brightness(*cell);

            if (level > threshold) {
                *cell *= 1 - threshold / level;
                extend_patch(&kept, col, row);
            } else {
                *cell = (Rgba){0};
            }
        }
    }
    return kept;
}

void glow_cast(Glow *glow, const SparsePlane *sparks, float strength, size_t scene_rows)
{
    const float height = (float)scene_rows / usual_rows;
    Patch lit =
        gather_light(glow->light, sparks, strength * usual_gain * at_most(height, sqrtf(height)));

    blur(glow, sparks, scene_rows, &lit);
    lit = apply_threshold(glow->light, sparks->cols, lit);
    blur(glow, sparks, scene_rows, &lit);
}
