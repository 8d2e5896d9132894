/* A source is what an emitter can show with its particles: a picture, a text, a banner, the time or
 * a readout. A source does not depend on the screen's size. mosaic.h cuts it into tiles for one
 * screen. */
#include "picture/source.h"

#include "base/maths.h"
#include "image/image.h"
#include "picture/mosaic_parts.h"

#include <stdlib.h>
#include <string.h>

typedef enum { SOURCE_PICTURE, SOURCE_TEXT, SOURCE_BANNER, SOURCE_TIME, SOURCE_READOUT } SourceKind;

struct Source {
    SourceKind kind;
    Bitmap bitmap;
    Enlargement enlargement;
    PlacedText placed;
    Banner banner;
    TimeFormat time;
    Readout readout;
};

static void free_content(Source *source)
{
    bitmap_free(&source->bitmap);
    text_free(&source->placed.text);
    banner_free(&source->banner);
}

/* Moves the content to the heap. If `made` is false or memory runs out, frees the content and
 * returns NULL. */
static Source *keep(Source *content, bool made, Error *error)
{
    Source *source = made ? malloc(sizeof *source) : NULL;

    if (!source) {
        free_content(content);
        error_out_of_memory(error);
        return NULL;
    }
    *source = *content;
    return source;
}

/* Makes a source from the picture in `content`. If `read` is false, adds the file's name to the
 * error and returns NULL. */
static Source *keep_image(Source *content, bool read, const char *name, Error *error)
{
    if (!read) {
        error_place(error, "%s", name);
        return NULL;
    }
    bitmap_reveal_silhouette(&content->bitmap);
    return keep(content, true, error);
}

Source *source_read_image(const char *path, Error *error)
{
    Source content = {.kind = SOURCE_PICTURE};

    return keep_image(&content, image_read(path, &content.bitmap, error), path, error);
}

Source *source_read_image_stream(FILE *stream, const char *name, Error *error)
{
    Source content = {.kind = SOURCE_PICTURE};

    return keep_image(&content, image_read_stream(stream, &content.bitmap, error), name, error);
}

Source *source_from_text(const char *bytes, size_t length, TextPlacement placement, Error *error)
{
    Source content = {.kind = SOURCE_TEXT, .placed.placement = placement};
    Text *text = &content.placed.text;
    const bool made =
        text_read(text, bytes, length) && (placement == TEXT_IN_PLACE || text_find_art(text));

    return keep(&content, made, error);
}

Source *source_from_logo(const char *bytes, size_t length, TextPlacement placement, Error *error)
{
    Source content = {.kind = SOURCE_TEXT, .placed = {.placement = placement, .is_logo = true}};
    Text *text = &content.placed.text;

    return keep(&content, text_read(text, bytes, length) && text_treat_as_art(text), error);
}

/* Draws the banner as a single bitmap, which sprites need. */
static bool write_whole(const Banner *banner, Bitmap *bitmap)
{
    if (!banner_set(banner, &(BannerStyle){SIZE_MAX, BREAK_NOWHERE, .centred = true}, bitmap))
        return false;
    if (banner->is_tinted)
        banner_tint(bitmap, banner_colors, BANNER_COLOR_COUNT);
    return true;
}

static Source *from_words(const char *bytes, TextPlacement placement, bool is_message, Error *error)
{
    Source content = {.kind = SOURCE_BANNER, .placed.placement = placement};
    Text *text = &content.placed.text;
    const Banner *banner = &content.banner;
    const bool made = text_read(text, bytes, strlen(bytes)) && text_find_art(text) &&
                      banner_read(&content.banner, text, is_message) &&
                      (!banner->is_large || write_whole(banner, &content.bitmap));
    const bool is_art = text->art_cols > 0;
    Source *source = keep(&content, made, error);

    if (!source || (!is_art && (is_message || banner->is_large)))
        return source;
    source_free(source);
    return is_message ? source_from_logo(bytes, strlen(bytes), placement, error)
                      : source_from_text(bytes, strlen(bytes), placement, error);
}

Source *source_from_banner(const char *text, TextPlacement placement, Error *error)
{
    return from_words(text, placement, false, error);
}

Source *source_from_message(const char *text, Error *error)
{
    return from_words(text, TEXT_CENTRED, true, error);
}

Source *source_from_time(const TimeFormat *format, Error *error)
{
    return keep(&(Source){.kind = SOURCE_TIME, .time = *format}, true, error);
}

Source *source_from_readout(const Readout *readout, Error *error)
{
    return keep(&(Source){.kind = SOURCE_READOUT, .readout = *readout}, true, error);
}

static Source *from_copy(const Bitmap *bitmap, Enlargement enlargement, Error *error)
{
    Source content = {.kind = SOURCE_PICTURE, .enlargement = enlargement};

    if (bitmap->width == 0 || bitmap->height == 0) {
        error_set(error, "the picture has no pixels");
        return NULL;
    }
    return keep(&content, bitmap_resample(bitmap, bitmap->width, bitmap->height, &content.bitmap),
                error);
}

Source *source_from_bitmap(const Bitmap *bitmap, Error *error)
{
    return from_copy(bitmap, ENLARGE_AS_SQUARES, error);
}

Source *source_from_lettering(const Bitmap *bitmap, Error *error)
{
    return from_copy(bitmap, ENLARGE_AS_STROKES, error);
}

void source_free(Source *source)
{
    if (!source)
        return;
    free_content(source);
    free(source);
}

const Bitmap *source_bitmap(const Source *source)
{
    return source->bitmap.pixels ? &source->bitmap : NULL;
}

const Text *source_text(const Source *source)
{
    return source->kind == SOURCE_TEXT ? &source->placed.text : NULL;
}

const Banner *source_banner(const Source *source)
{
    return source->kind == SOURCE_BANNER ? &source->banner : NULL;
}

const TimeFormat *source_time(const Source *source)
{
    return source->kind == SOURCE_TIME ? &source->time : NULL;
}

const Readout *source_readout(const Source *source)
{
    return source->kind == SOURCE_READOUT ? &source->readout : NULL;
}

static bool cut(Mosaic *mosaic, const Source *source, const MosaicFit *fit)
{
    if (source->kind == SOURCE_READOUT)
        return mosaic_cut_readout(mosaic, &source->readout, fit);
    if (source->kind == SOURCE_TIME)
        return mosaic_cut_time(mosaic, &source->time, fit);
    if (source->kind == SOURCE_BANNER)
        return mosaic_cut_banner(mosaic, &source->banner, source->placed.placement, fit);
    if (source->kind == SOURCE_TEXT)
        return mosaic_cut_text(mosaic, &source->placed, fit);
    return mosaic_cut_picture(mosaic, &source->bitmap, source->enlargement, fit);
}

static bool is_plain(const Mosaic *mosaic, const Source *source)
{
    if (source->kind != SOURCE_TEXT)
        return source->kind == SOURCE_BANNER && source->banner.is_plain;
    for (size_t i = 0; i < mosaic->count; i++)
        if (mosaic->tiles[i].foreground != INK_DEFAULT ||
            mosaic->tiles[i].background != INK_DEFAULT)
            return false;
    return true;
}

bool mosaic_cut(Mosaic *mosaic, const Source *source, const MosaicFit *fit)
{
    mosaic_free(mosaic);
    mosaic->tile_cols = mosaic->tile_rows = 1;
    if (fit->cols == 0 || fit->rows == 0 || fit->max_tiles == 0)
        return true;
    if (!cut(mosaic, source, fit))
        return false;
    mosaic->is_plain = is_plain(mosaic, source);
    return true;
}

bool source_draw_blocks(const Source *source, SourceSize screen, Bitmap *quarters)
{
    return source->kind != SOURCE_TEXT || mosaic_draw_blocks(&source->placed, screen, quarters);
}

SourceSize source_size(const Source *source, SourceSize room, float cell_aspect)
{
    const MosaicFit fit = {
        room.cols, room.rows, cell_aspect, .tile = 1, .max_tiles = SIZE_MAX, .only_measures = true};
    Mosaic mosaic = {0};
    const SourceSize size = mosaic_cut(&mosaic, source, &fit) ? mosaic.size : room;

    mosaic_free(&mosaic);
    return (SourceSize){larger(size.cols, 1), larger(size.rows, 1)};
}

bool source_text_notice(const Source *source, size_t cols, size_t rows, Error *notice)
{
    return source->kind == SOURCE_TEXT &&
           (text_encoding_notice(&source->placed.text, notice) ||
            mosaic_text_is_cut(&source->placed, (SourceSize){cols, rows}, notice));
}
