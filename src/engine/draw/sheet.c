/* Draws a grid of links as a sheet: fills the grid with triangles, lights them, and prints a
 * picture or a text (a decal) on them. */
#include "canvas/depth.h"
#include "canvas/run.h"
#include "draw/links.h"

enum { WORK_PER_QUAD = 60, WORK_PER_SAMPLE = 12, WORK_PER_LETTER = 10 };

/* If a cloth becomes unstable, every triangle could cover the whole screen. Drawing stops once it
 * has tested this many times as many samples as the screen has. */
enum { MOST_OVERDRAW = 48 };

/* The most samples that are queued for shading. */
enum { MOST_FRAGMENTS = 128 };

/* In samples. A triangle that is larger than this is not drawn. */
static const float farthest_corner = 1e6F;

/* The direction of the light in the screen's axes: from the left, above and in front. */
static const Vec3 toward_light = {-0.64F, 0.32F, 0.7F};

/* The brightness of a sheet in shadow. A sheet that faces the viewer has a brightness of 1. */
static const float ambient_light = 0.38F;

/* Only this share of the shading applies to a decal, so that the decal is readable in a fold. A
 * decal that fills the whole sheet is fully shaded. */
static const float shading_of_ink = 0.6F;

/* The least brightness of the cloth behind a letter. Terminals have few colours that are darker. */
static const float light_behind_letters = 0.8F;

/* When a picture fills the sheet, a text may use this share of the sheet's width and height. A
 * square of this size fits in a circle. */
static const float label_size = 0.7F;

/* The difference in lightness that a letter needs from the cloth. */
static const float least_contrast = 0.3F;

/* The channels of `LinkVertex.varying`: what is interpolated across a triangle besides its
 * colour. */
enum { ACROSS, DOWN, LIGHT, DEPTH };

typedef struct {
    const LinkBrush *brush;
    Plane *plane;           /* scratch */
    Vec2 *depths;           /* like `DepthBuffer.sums`; NULL in a flat scene */
    Vec2 spacing;           /* the distance between columns and between rows at rest, in cells */
    const DecalSize *print; /* a picture that bends with the cloth, or NULL */
    const DecalSize *label; /* a text, or NULL */
    bool label_fits;
    Vec2 low, high; /* the cloth's bounds in cells; set only if it has a print and a label */
    Rgba ground;    /* the colour of the cloth's middle */
    Rgba reveal;    /* mixed into a print that would be invisible; the alpha is the share */
} Cloth;

/* The number of links in a row. */
static float spans_across(const Cloth *cloth, const LinkNode *node)
{
    return (float)(node->columns - !cloth->brush->state->def->closed);
}

static Vec2 size_of(const Cloth *cloth, const LinkNode *node)
{
    return (Vec2){cloth->spacing.x * spans_across(cloth, node),
                  cloth->spacing.y * (float)(node->rows - 1)};
}

/* Returns `Cloth.spacing`. Also sets each vertex's strain to that of its most stretched link. */
static Vec2 measure_spacing(const LinkBrush *brush)
{
    const LinkState *state = brush->state;
    const Space *space = &brush->world->space;
    const float zoom = brush->projection.zoom;
    double sums[LINK_WAYS] = {0}, counts[LINK_WAYS] = {0};

    for (const Link *link = state->links; link < state->links + state->link_count; link++) {
        LinkVertex *from = &brush->buffers->vertices[link->from];
        LinkVertex *to = &brush->buffers->vertices[link->to];
        const LinkWay way = link_way(state, link);
        const Vec3 span = vec3_subtract(link_node_place(brush->world, &state->nodes[link->to]),
                                        link_node_place(brush->world, &state->nodes[link->from]));

        sums[way] += vec3_length(span) / at_least(1 + link->strain, 1e-3F);
        counts[way]++;
        from->strain = at_least(link->strain, from->strain);
        to->strain = at_least(link->strain, to->strain);
    }
    return (Vec2){(float)(sums[LINK_ACROSS] / fmax(counts[LINK_ACROSS], 1)) * zoom *
                      (float)space->cols / (2 * space->half_width),
                  (float)(sums[LINK_DOWN] / fmax(counts[LINK_DOWN], 1)) * zoom *
                      (float)space->rows / (2 * space->half_height)};
}

static Rgba ground_of(const LinkBrush *brush)
{
    const LinkColorBy color_by = brush->state->def->color_by;

    if (color_by == LINK_BY_PARTICLES)
        return brush->buffers->vertices[brush->state->node_count / 2].color;
    return link_shade(brush, color_by == LINK_BY_PLACE ? 0.5F : 0);
}

static Vec2 cell_of(const LinkBrush *brush, const LinkVertex *vertex)
{
    return camera_in_samples(vertex->seen, &brush->world->space, brush->canvas->cols,
                             brush->canvas->rows);
}

/* Sets the cloth's `low` and `high`, and returns the size of that box. */
static Vec2 measure_outline(Cloth *cloth)
{
    const LinkBrush *brush = cloth->brush;

    cloth->low = (Vec2){(float)brush->canvas->cols, (float)brush->canvas->rows};
    for (size_t i = 0; i < brush->state->node_count; i++) {
        const Vec2 cell = cell_of(brush, &brush->buffers->vertices[i]);

        cloth->low = (Vec2){clamp(cell.x, 0, cloth->low.x), clamp(cell.y, 0, cloth->low.y)};
        cloth->high = (Vec2){clamp(cell.x, cloth->high.x, (float)brush->canvas->cols),
                             clamp(cell.y, cloth->high.y, (float)brush->canvas->rows)};
    }
    return vec2_subtract(cloth->high, cloth->low);
}

/* The user's decal replaces the scene's decal. There is one exception: if the user's decal is text
 * and the scene's picture fills the sheet, the picture stays under the text. */
static void choose_decals(Cloth *cloth)
{
    /* Keeps rounding errors from switching the decal back and forth between two sizes. */
    const float slack = 1.0037F;
    const LinkBrush *brush = cloth->brush;
    const float share = brush->state->def->picture_size;
    const Vec2 room = vec2_scale(size_of(cloth, brush->state->nodes), share * slack);
    const DecalSize *own = decal_size_for(brush->decals.own, room);
    const DecalSize *size = brush->decals.users ? decal_size_for(brush->decals.users, room) : own;
    const Rgb ground = rgba_to_rgb(rgba_clamp(cloth->ground));

    if (!size)
        return;
    if (size->bitmap.pixels) {
        cloth->print = size;
        if (size != own && bitmap_is_lost_on(&size->bitmap, ground)) {
            cloth->reveal = rgba_grey(color_is_light(ground) ? 0 : 1);
            cloth->reveal[ALPHA] = 0.7F;
        }
    } else if (share == 1 && own && own->bitmap.pixels) {
        cloth->print = own;
        cloth->label =
            decal_size_for(brush->decals.users, vec2_scale(measure_outline(cloth), label_size));
    } else {
        cloth->label = size;
        cloth->label_fits = size->cells.x <= room.x && size->cells.y <= room.y;
    }
}

/* Half of a quad: a corner node, and the two nodes that unbroken links join it to. */
typedef struct {
    uint32_t corner, across, down;
} Triangle;

/* Finds the triangles of the quad below and to the right of node `first`, and returns their number.
 * No triangle spans a tear. */
static size_t find_triangles(const LinkNode *nodes, uint32_t first, Triangle triangles[2])
{
    const uint32_t right = nodes[first].next[LINK_ACROSS];
    const uint32_t below = nodes[first].next[LINK_DOWN];
    size_t count = 0;

    if (right != NO_NODE && nodes[right].next[LINK_DOWN] != NO_NODE)
        triangles[count++] = (Triangle){right, first, nodes[right].next[LINK_DOWN]};
    if (below != NO_NODE && nodes[below].next[LINK_ACROSS] != NO_NODE)
        triangles[count++] = (Triangle){below, nodes[below].next[LINK_ACROSS], first};
    if (count == 0 && right != NO_NODE && below != NO_NODE)
        triangles[count++] = (Triangle){first, right, below};
    return count;
}

static Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Adds the triangle's normal to the normals of its corners. A cloth in a flat or planar scene has
 * no slope, so its shear is used instead. */
static void add_normal(const LinkBrush *brush, Triangle triangle)
{
    LinkVertex *vertices = brush->buffers->vertices;
    const size_t left = brush->state->nodes[triangle.corner].next[LINK_ACROSS] == triangle.across
                            ? triangle.corner
                            : triangle.across;
    const size_t top = smaller(triangle.corner, triangle.down);
    const Vec3 a = vec3_subtract(vertices[triangle.corner + triangle.across - left].place,
                                 vertices[left].place);
    const Vec3 d =
        vec3_subtract(vertices[triangle.corner + triangle.down - top].place, vertices[top].place);
    Vec3 normal = vec3_cross(d, a);

    if (!brush->world->def->has_depth || brush->world->def->is_planar)
        normal.x = vec3_dot(a, d);
    vertices[triangle.corner].normal = vec3_moved(vertices[triangle.corner].normal, normal, 1);
    vertices[triangle.across].normal = vec3_moved(vertices[triangle.across].normal, normal, 1);
    vertices[triangle.down].normal = vec3_moved(vertices[triangle.down].normal, normal, 1);
    vertices[left].is_filled[LINK_ACROSS] = vertices[top].is_filled[LINK_DOWN] = true;
}

/* Applies Lambert's law to the side that `face` points out of. The triangle has to choose the side,
 * because a vertex's normal is unreliable: it points away from the viewer at a silhouette, and
 * either way where the cloth has buckled. */
IN_RUN Rgba lit_varying(const LinkVertex *vertex, Vec3 face)
{
    const float facing = vertex->facing * copysignf(1, vec3_dot(vertex->normal, face));

    return vertex->varying *
           (Rgba){1, 1, lerp(ambient_light, 1, clamp(facing, 0, 1) / toward_light.z), 1};
}

static float facing_of_light(const Projection *projection, Vec3 normal)
{
    const Vec3 seen = {vec3_dot(normal, projection->right), vec3_dot(normal, projection->up),
                       vec3_dot(normal, projection->toward)};

    return vec3_dot(seen, toward_light) / vec3_length(seen);
}

static void prepare_vertex(const Cloth *cloth, const LinkNode *node, LinkVertex *vertex)
{
    const LinkBrush *brush = cloth->brush;
    const LinkDef *def = brush->state->def;
    const Vec2 share = {(float)node->column / at_least(spans_across(cloth, node), 1),
                        (float)node->row / at_least((float)node->rows - 1, 1)};
    const Vec2 size = size_of(cloth, node);

    vertex->at = camera_in_samples(vertex->seen, &brush->world->space, cloth->plane->width,
                                   cloth->plane->height);
    vertex->varying = (Rgba){0, 0, at_most(camera_light(&brush->projection, vertex->seen.depth), 1),
                             vertex->seen.depth + brush->depth_bias};
    vertex->facing = facing_of_light(&brush->projection, vertex->normal);
    /* The red channel carries the position in the gradient, which shade() looks up. */
    if (def->color_by != LINK_BY_PARTICLES)
        vertex->color[RED] = def->color_by == LINK_BY_STRAIN
                                 ? clamp(link_stress(def, vertex->strain), 0, 1)
                                 : share.y;
    if (cloth->print) {
        const Vec2 cells = cloth->print->cells;
        const float scale = def->picture_size * at_most(size.x / cells.x, size.y / cells.y);

        vertex->varying[ACROSS] = def->closed && def->picture_size == 1
                                      ? share.x
                                      : 0.5F + (share.x - 0.5F) * size.x / (cells.x * scale);
        vertex->varying[DOWN] = 0.5F + (share.y - 0.5F) * size.y / (cells.y * scale);
    }
}

IN_RUN Rgba premultiplied(const Bitmap *bitmap, int x, int y)
{
    const Rgba pixel = pixel_rgba(bitmap_at(bitmap, (size_t)x, (size_t)y));

    return (Rgba){pixel[RED], pixel[GREEN], pixel[BLUE], 1} * pixel[ALPHA];
}

/* Interpolates between the four pixels around a point. `across` and `down` are from 0 to 1. */
IN_RUN Rgba pixel_at(const Bitmap *bitmap, float across, float down)
{
    const int last_x = (int)bitmap->width - 1, last_y = (int)bitmap->height - 1;
    const float x = clamp(across * (float)(last_x + 1) - 0.5F, 0, (float)last_x);
    const float y = clamp(down * (float)(last_y + 1) - 0.5F, 0, (float)last_y);
    const int left = (int)x, right = left + (left < last_x);
    const int top = (int)y, bottom = top + (top < last_y);

    return rgba_mix(rgba_mix(premultiplied(bitmap, left, top), premultiplied(bitmap, right, top),
                             x - (float)left),
                    rgba_mix(premultiplied(bitmap, left, bottom),
                             premultiplied(bitmap, right, bottom), x - (float)left),
                    y - (float)top);
}

/* Returns the premultiplied colour of one sample. */
IN_RUN Rgba shade(const Cloth *cloth, Rgba own, Rgba varying)
{
    const LinkDef *def = cloth->brush->state->def;
    Rgba color = def->color_by == LINK_BY_PARTICLES ? own : link_shade(cloth->brush, own[RED]);

    color *= varying[LIGHT];
    if (varying[ACROSS] > 0 && varying[ACROSS] < 1 && varying[DOWN] > 0 && varying[DOWN] < 1) {
        const Rgba ink = pixel_at(&cloth->print->bitmap, varying[ACROSS], varying[DOWN]);

        color = rgba_mix(ink, cloth->reveal * ink[ALPHA], cloth->reveal[ALPHA]) *
                    lerp(1, varying[LIGHT], def->picture_size < 1 ? shading_of_ink : 1) +
                color * (1 - ink[ALPHA]);
    }
    color = rgba_clamp(color);
    color[ALPHA] = 1;
    return color * clamp(def->alpha * own[ALPHA], 0, 1);
}

/* Swapping the arguments exactly negates the result, so no sample is lost between two triangles. */
static inline float cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* The samples that a triangle covers, with their barycentric coordinates. */
typedef struct {
    size_t count;
    uint32_t samples[MOST_FRAGMENTS];
    Vec3 mixes[MOST_FRAGMENTS];
} Fragments;

/* Adds the samples of one run that are inside the triangle. That test is unpredictable, so no
 * branch depends on it. `side` is the sign of the triangle's area. */
IN_RUN void find_fragments(const Vec2 corners[3], float side, Patch patch, size_t left, size_t y,
                           size_t width, Fragments *restrict found)
{
    float a[PLANE_RUN], b[PLANE_RUN], c[PLANE_RUN];
    uint32_t is_inside[PLANE_RUN];
    const int length = run_length(patch, left);
    size_t count = found->count;

    for (int i = 0; i < PLANE_RUN; i++) {
        const Vec2 at = {run_centre(left, i), (float)(int32_t)y + 0.5F};
        const Vec2 to_a = vec2_subtract(corners[0], at), to_b = vec2_subtract(corners[1], at);
        const Vec2 to_c = vec2_subtract(corners[2], at);
        const Vec3 weights = {side * cross(to_b, to_c), side * cross(to_c, to_a),
                              side * cross(to_a, to_b)};
        const float sum = weights.x + weights.y + weights.z;

        is_inside[i] = (at_most(weights.x, at_most(weights.y, weights.z)) >= 0) & (sum > 0);
        a[i] = weights.x * (1 / sum);
        b[i] = weights.y * (1 / sum);
        c[i] = weights.z * (1 / sum);
    }
    for (int i = 0; i < length; i++) {
        found->samples[count] = (uint32_t)(y * width + left) + (uint32_t)i;
        found->mixes[count] = (Vec3){a[i], b[i], c[i]};
        count += is_inside[i];
    }
    found->count = count;
}

/* Paints the fragments and empties the list. Where folds overlap, the nearest fold is kept. In a
 * flat scene, the last fold drawn is kept. */
IN_RUN void shade_fragments(const Cloth *cloth, const LinkVertex *a, const LinkVertex *b,
                            const LinkVertex *c, float side, Fragments *found)
{
    const Vec3 face = vec3_scale(
        vec3_cross(vec3_subtract(c->place, a->place), vec3_subtract(b->place, a->place)), side);
    const Rgba corners[] = {lit_varying(a, face), lit_varying(b, face), lit_varying(c, face)};

    for (size_t n = 0; n < found->count; n++) {
        const size_t i = found->samples[n];
        const Vec3 mix = found->mixes[n];
        const Rgba varying = corners[0] * mix.x + corners[1] * mix.y + corners[2] * mix.z;

        if (cloth->depths && cloth->depths[i].y > 0 && varying[DEPTH] < cloth->depths[i].x)
            continue;
        if (cloth->depths)
            cloth->depths[i] = (Vec2){varying[DEPTH], 1};
        cloth->plane->samples[i] =
            shade(cloth, a->color * mix.x + b->color * mix.y + c->color * mix.z, varying);
    }
    found->count = 0;
}

/* Returns the number of samples tested. */
VECTORISED static size_t fill_triangle(const Cloth *cloth, const LinkVertex *a, const LinkVertex *b,
                                       const LinkVertex *c)
{
    const float margin = 0.01F;
    const Vec2 low = {at_most(a->at.x, at_most(b->at.x, c->at.x)),
                      at_most(a->at.y, at_most(b->at.y, c->at.y))};
    const Vec2 high = {at_least(a->at.x, at_least(b->at.x, c->at.x)),
                       at_least(a->at.y, at_least(b->at.y, c->at.y))};
    const float area = cross(vec2_subtract(b->at, a->at), vec2_subtract(c->at, a->at));
    const float side = copysignf(1, area);
    Plane *plane = cloth->plane;

    if (!(fabsf(area) > 0 && high.x - low.x + high.y - low.y < farthest_corner))
        return 0;

    const Patch patch =
        plane_claim(plane, vec2_scale(vec2_add(low, high), 0.5F),
                    (Vec2){(high.x - low.x) / 2 + margin, (high.y - low.y) / 2 + margin});
    const Vec2 corners[] = {a->at, b->at, c->at};
    Fragments found;

    found.count = 0;
    for (size_t x = patch.left; x < patch.right; x += PLANE_RUN) {
        for (size_t y = patch.top; y < patch.bottom; y++) {
            if (found.count > MOST_FRAGMENTS - PLANE_RUN)
                shade_fragments(cloth, a, b, c, side, &found);
            find_fragments(corners, side, patch, x, y, plane->width, &found);
        }
    }
    if (found.count > 0)
        shade_fragments(cloth, a, b, c, side, &found);
    return patch_area(patch);
}

/* A closed row wraps around. For its last quad, the first column must map to the far edge of the
 * print, so this function returns a copy of that vertex in `spare`. */
static const LinkVertex *corner_of(const Cloth *cloth, size_t quad, uint32_t index,
                                   LinkVertex *spare)
{
    const LinkNode *nodes = cloth->brush->state->nodes;
    const LinkVertex *vertex = &cloth->brush->buffers->vertices[index];

    if (!cloth->print || nodes[index].column >= nodes[quad].column)
        return vertex;
    *spare = *vertex;
    spare->varying[ACROSS] = 1 - vertex->varying[ACROSS];
    return spare;
}

static void fill(Cloth *cloth)
{
    const LinkBrush *brush = cloth->brush;
    const LinkState *state = brush->state;
    LinkVertex *vertices = brush->buffers->vertices;
    const size_t most = MOST_OVERDRAW * cloth->plane->width * cloth->plane->height;
    Triangle triangles[2];
    LinkVertex spares[3];

    for (uint32_t i = 0; i < state->node_count; i++)
        for (size_t n = find_triangles(state->nodes, i, triangles); n-- > 0;)
            add_normal(brush, triangles[n]);
    for (size_t i = 0; i < state->node_count; i++)
        prepare_vertex(cloth, &state->nodes[i], &vertices[i]);
    for (size_t i = 0, tried = 0; i < state->node_count && tried < most; i++) {
        const size_t before = tried;

        for (size_t n = find_triangles(state->nodes, (uint32_t)i, triangles); n-- > 0;)
            tried += fill_triangle(cloth, corner_of(cloth, i, triangles[n].corner, &spares[0]),
                                   corner_of(cloth, i, triangles[n].across, &spares[1]),
                                   corner_of(cloth, i, triangles[n].down, &spares[2]));
        if (!cancel_allows(brush->cancel, WORK_PER_QUAD + WORK_PER_SAMPLE * (tried - before)))
            return;
    }
}

static float lightness(Rgba color)
{
    return sqrtf(rgba_luminance(color));
}

/* If the text fits on the cloth, its letters are left out wherever the cloth is missing. */
static void write_letter(const Cloth *cloth, Vec2 cell, Letter letter, Rgba color, float depth)
{
    Canvas *canvas = cloth->brush->canvas;

    if (!(cell.x >= 0 && cell.x < (float)canvas->cols && cell.y >= 0 &&
          cell.y < (float)canvas->rows))
        return;

    Rgba *behind = plane_cell(&canvas->soft, (size_t)cell.x, (size_t)cell.y);
    const bool is_bare = behind[0][ALPHA] <= 0;

    if (is_bare && (cloth->label_fits || !letter.text))
        return;
    if (cloth->depths)
        color *= depth_show_letter(canvas, cell, depth, 0);
    for (size_t i = 0; !is_bare && i < PLANE_ACROSS * canvas->soft.down; i++) {
        Rgba *sample = &behind[i / PLANE_ACROSS * canvas->soft.width + i % PLANE_ACROSS];
        const Rgba ground = cloth->ground * light_behind_letters * color[ALPHA];

        *sample = cloth->print ? ground : rgba_max(*sample, ground);
    }
    letter.color = rgba_to_rgb(color);
    letter.opacity = (uint8_t)(color[ALPHA] * UINT8_MAX);
    letter.as_written = letter.text && letter.text->background != INK_DEFAULT && color[ALPHA] == 1;
    canvas_write(canvas, cell, &letter);
}

static Rgba readable_color(const Tile *tile, Rgba ground)
{
    const Rgba own = rgba_opaque(tile->pixel.color);
    const Rgba far = rgba_grey(lightness(ground) > 0.6F ? 0.15F : 1);

    if (tile->background != INK_DEFAULT ||
        fabsf(lightness(own) - lightness(ground)) > least_contrast)
        return own;
    return rgba_mix(own, far, 0.75F);
}

/* Characters cannot bend, so the whole text follows the middle of the cloth. Blanks are written
 * around the words, because some glyph sets draw the cloth itself with characters. */
static void write_text(const Cloth *cloth, const LinkVertex *middle, Vec2 centre, float depth)
{
    const LinkBrush *brush = cloth->brush;
    const Mosaic *text = &cloth->label->text;
    const Vec2 corner = {roundf(centre.x - cloth->label->cells.x / 2),
                         roundf(centre.y - cloth->label->cells.y / 2)};
    const float alpha = clamp(brush->state->def->alpha * middle->color[ALPHA], 0, 1);

    for (size_t n = 0; n < text->count; n++) {
        const Tile *tile = &text->tiles[n];
        const Vec2 cell = {corner.x + tile->col, corner.y + tile->row};
        const bool is_first = tile == text->tiles || tile[-1].row != tile->row;
        const bool is_last = tile + 1 == text->tiles + text->count || tile[1].row != tile->row;
        const int width = (int)glyph_width(tile->glyph);
        const int end = is_last ? width + 1 : (int)(tile[1].col - tile->col);

        for (int i = is_first ? -1 : 0; i < end; i++)
            if (i < 0 || i >= width)
                write_letter(cloth, (Vec2){cell.x + (float)i, cell.y}, (Letter){.glyph = ' '},
                             rgba_grey(1) * alpha, depth);
        write_letter(cloth, cell, (Letter){.glyph = tile->glyph, .text = tile},
                     readable_color(tile, cloth->ground) * alpha, depth);
    }
}

/* Writes the text on each cloth of the section. Over a print, the text is centred on the visible
 * part instead. Folds never hide the text. */
static void write_texts(const Cloth *cloth)
{
    const LinkBrush *brush = cloth->brush;
    const LinkVertex *vertices = brush->buffers->vertices;
    float nearest = -INFINITY;

    for (size_t i = 0; i < brush->state->node_count; i++)
        nearest = at_least(vertices[i].varying[DEPTH] + 0.01F, nearest);
    for (size_t i = 0; i < brush->state->node_count; i++) {
        const LinkNode *node = &brush->state->nodes[i];
        const Vec2 to_middle = {node->columns % 2 ? 0 : -cloth->spacing.x / 2,
                                node->rows % 2 ? 0 : -cloth->spacing.y / 2};
        const Vec2 centre = cloth->print ? vec2_lerp(cloth->low, cloth->high, 0.5F)
                                         : vec2_add(cell_of(brush, &vertices[i]), to_middle);

        if (node->column == node->columns / 2 && node->row == node->rows / 2 &&
            cancel_allows(brush->cancel, WORK_PER_LETTER * cloth->label->text.count))
            write_text(cloth, &vertices[i], centre, nearest);
    }
}

void sheet_draw(const LinkBrush *brush)
{
    Canvas *canvas = brush->canvas;
    const bool has_depth = brush->world->def->has_depth;
    Cloth cloth = {
        .brush = brush,
        .plane = has_depth ? &canvas->depth.surface : &canvas->field,
        .depths = has_depth ? canvas->depth.sums : NULL,
        .spacing = measure_spacing(brush),
        .ground = ground_of(brush),
    };

    if (brush->decals.own)
        choose_decals(&cloth);
    fill(&cloth);
    links_draw_lines(brush);
    if (has_depth)
        depth_composite_surface(canvas, true);
    else
        canvas_composite_field(canvas, BLEND_ALPHA);
    if (cloth.label && cloth.label->text.count > 0)
        write_texts(&cloth);
}
