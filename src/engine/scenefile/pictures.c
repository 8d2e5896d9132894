/* Loads the images, texts and pixel art that a scene's [picture] sections describe. */
#include "scenefile/pictures.h"

#include "image/image.h"
#include "picture/banner.h"
#include "scenefile/fields.h"
#include "scenefile/readout.h"
#include "scenefile/reuse.h"
#include "scenefile/scene_names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_BANNER_GLYPHS = 256, MAX_BANNER_LINES = 8 };

/* A text's gradient uses only this many of a picture's colours. All the colours of pixel art would
 * make a jumble. */
enum { MOST_TEXT_COLORS = 6 };

static const char color_digits[] = "123456789abcdefghijklmnopqrstuvwxyz";

typedef struct {
    const Document *document;
    const char *path;    /* of the scene */
    const Entry *blamed; /* the line that an error names */
    Error *error;
} PictureContext;

enum { MAX_MEGABYTES = 256, MILLION = 1000000 };

typedef struct {
    double megapixels, megabytes;
} Load;

/* Adds the file's size to the total. Only regular files are allowed, because reading a pipe or a
 * device could block for ever. */
static bool add_file(const char *path, Load *load, Error *error)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return error_set(error, "%.300s: %s; a relative path starts from the scene's folder", path,
                         strerror(errno));
    if (!S_ISREG(status.st_mode))
        return error_set(error, "%.300s: not a regular file; name a " IMAGE_FORMATS, path);
    load->megabytes += (double)status.st_size / MILLION;
    if (load->megabytes <= MAX_MEGABYTES)
        load->megapixels += image_count_pixels(path) / MILLION;
    if (round(load->megapixels) <= IMAGE_MAX_MEGAPIXELS && load->megabytes <= MAX_MEGABYTES)
        return true;
    return error_set(
        error,
        "%.300s: the scene's pictures exceed %d megapixels or %d MB in total; scale them down",
        path, IMAGE_MAX_MEGAPIXELS, MAX_MEGABYTES);
}

/* Limits the total size of a scene's image files before any is decoded. A scene with many files
 * then loads no slower than a scene with one picture of the largest size. */
static bool check_total_size(const Document *document, const char *scene_path, Error *error)
{
    const Key *file = key_find(KIND_PICTURE, "file");
    Load load = {0};

    for (size_t i = 0; i < document->entry_count; i++) {
        const Entry *entry = &document->entries[i];

        if (entry->key != file || *entry->value == '\0')
            continue;

        Buffer path = {0};
        const bool fits = scene_names_path(scene_path, entry->value, &path, error) &&
                          add_file(path.bytes, &load, error);

        buffer_free(&path);
        if (!fits)
            return reuse_refuse(document, entry, error);
    }
    return true;
}

static Source *from_file(const PictureContext *context, const char *file)
{
    Buffer path = {0};
    Source *source = scene_names_path(context->path, file, &path, context->error)
                         ? source_read_image(path.bytes, context->error)
                         : NULL;

    buffer_free(&path);
    return source;
}

/* \n is a new line, and \\ a backslash. Returns the length. */
static size_t unescape(const char *text, char plain[MAX_VALUE_BYTES + 1])
{
    size_t length = 0;

    for (; *text; text++) {
        const bool is_escape = text[0] == '\\' && (text[1] == 'n' || text[1] == '\\');

        text += is_escape;
        plain[length++] = (char)(is_escape && *text == 'n' ? '\n' : *text);
    }
    plain[length] = '\0';
    return length;
}

static Source *from_text(const PictureContext *context, const char *text)
{
    char plain[MAX_VALUE_BYTES + 1];
    const size_t length = unescape(text, plain);

    return source_from_text(plain, length, TEXT_CENTRED, context->error);
}

static Source *from_time(const PictureContext *context, const PictureKeys *keys)
{
    char plain[MAX_VALUE_BYTES + 1];
    TimeFormat format = {.colors = keys->colors};

    unescape(keys->time, plain);
    return time_format_read(&format, plain, context->error)
               ? source_from_time(&format, context->error)
               : NULL;
}

static Source *from_readout(const PictureContext *context, const PictureKeys *keys)
{
    Readout readout = {.colors = keys->colors};

    return readout_read(&readout, keys->readout, context->error)
               ? source_from_readout(&readout, context->error)
               : NULL;
}

static size_t count_lines(const char *text)
{
    size_t count = 1;

    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static size_t count_glyphs(const char *text)
{
    size_t count = 0;

    while (glyph_next(&text) != GLYPH_NONE)
        count++;
    return count;
}

static bool write_banner(const PictureKeys *keys, Bitmap *bitmap, Error *error)
{
    char plain[MAX_VALUE_BYTES + 1];

    unescape(keys->banner, plain);
    if (count_glyphs(plain) > MAX_BANNER_GLYPHS || count_lines(plain) > MAX_BANNER_LINES)
        return error_set(error, "the banner is too long; use at most %d characters and %d lines",
                         MAX_BANNER_GLYPHS, MAX_BANNER_LINES);
    if (!banner_can_write(plain))
        return error_set(error, "a banner can show only Latin characters; use 'text' instead of "
                                "'banner' for other scripts");
    if (!banner_write(plain, bitmap))
        return error_out_of_memory(error);
    banner_tint(bitmap, keys->colors.colors, keys->colors.count);
    return true;
}

static bool paint_row(const char *row, const ColorList *list, Pixel *pixels, Error *error)
{
    for (size_t x = 0; row[x]; x++) {
        const char *digit =
            strchr(color_digits, row[x] >= 'A' && row[x] <= 'Z' ? row[x] | ' ' : row[x]);

        if (row[x] == '.' || row[x] == ' ')
            continue;
        if (!digit)
            return error_set(error,
                             "pixel %zu of the row is not a colour; write . for a transparent "
                             "pixel, or 1 to 9 and a to z to pick a colour from 'colors'",
                             x + 1);
        if ((size_t)(digit - color_digits) >= list->count)
            return error_set(
                error, "the row uses colour %c, but 'colors' lists only %zu; add more colours",
                *digit, list->count);
        pixels[x] = (Pixel){list->colors[digit - color_digits], UINT8_MAX};
    }
    return true;
}

/* A short row is padded on the right with transparent pixels. */
static bool paint_rows(PictureContext *context, const Section *section, const ColorList *list,
                       Bitmap *bitmap)
{
    const Entry *first = &context->document->entries[section->first_entry];
    const Entry *end = first + section->entry_count;

    for (const Entry *entry = first; entry < end; entry++) {
        if (entry->key->type != KEY_ROW)
            continue;
        context->blamed = entry;
        bitmap->width = larger(bitmap->width, strlen(entry->value));
        if (++bitmap->height > MAX_ART_SIDE || bitmap->width > MAX_ART_SIDE)
            return error_set(context->error,
                             "the pixel art is too large; use at most %d by %d pixels",
                             MAX_ART_SIDE, MAX_ART_SIDE);
    }
    bitmap->pixels = calloc(larger(1, bitmap->width * bitmap->height), sizeof(Pixel));
    if (!bitmap->pixels)
        return error_out_of_memory(context->error);

    Pixel *row = bitmap->pixels;

    for (const Entry *entry = first; entry < end; entry++) {
        if (entry->key->type != KEY_ROW)
            continue;
        context->blamed = entry;
        if (!paint_row(entry->value, list, row, context->error))
            return false;
        row += bitmap->width;
    }
    return true;
}

static Source *make_source(PictureContext *context, const Section *section, const PictureKeys *keys)
{
    if (*keys->file)
        return from_file(context, keys->file);
    if (*keys->text)
        return from_text(context, keys->text);
    if (*keys->time)
        return from_time(context, keys);
    if (*keys->readout)
        return from_readout(context, keys);

    Bitmap bitmap = {0};
    const bool painted = *keys->banner ? write_banner(keys, &bitmap, context->error)
                                       : paint_rows(context, section, &keys->colors, &bitmap);
    Source *source = NULL;

    if (painted)
        source = *keys->banner ? source_from_lettering(&bitmap, context->error)
                               : source_from_bitmap(&bitmap, context->error);
    free(bitmap.pixels);
    return source;
}

/* Returns the first line of the key that gives the picture's content. Returns NULL with an error
 * unless there is exactly one such key. */
static const Entry *find_content(const Document *document, const Section *section, Error *error)
{
    const Entry *colors = document_entry(document, section, "colors");
    const Entry *area = document_entry(document, section, "area");
    const Entry *content = NULL;

    for (size_t i = 0; i < section->entry_count; i++) {
        const Entry *entry = &document->entries[section->first_entry + i];

        if (entry == colors || entry == area || entry->key->type == KEY_LIKE)
            continue;
        if (content && entry->key != content->key) {
            document_refuse(document, &entry->line, error, "%s has both '%s' and '%s'; keep one",
                            section_heading(section).text, content->key->name, entry->key->name);
            return NULL;
        }
        if (!content)
            content = entry;
    }
    if (!content) {
        document_refuse(
            document, &section->line, error,
            "%s shows nothing; add one of the keys file, text, banner, time, readout or row",
            section_heading(section).text);
    } else if (colors && (content->key == key_find(KIND_PICTURE, "file") ||
                          content->key == key_find(KIND_PICTURE, "text"))) {
        document_refuse(
            document, &colors->line, error,
            "'colors' does not apply to a picture made from '%s'; set the emitter's color instead",
            content->key->name);
        return NULL;
    } else if (area && content->key != key_find(KIND_PICTURE, "readout")) {
        document_refuse(document, &area->line, error,
                        "'area' applies only to a readout; to size this picture, show it in a "
                        "[layer] that has an 'area'");
        return NULL;
    }
    return content;
}

static bool make_picture(PictureContext *context, const Section *section, PictureDef *picture)
{
    PictureKeys keys = {0};

    if (!fields_read(context->document, section, &keys, context->error))
        return false;
    context->blamed = find_content(context->document, section, context->error);
    if (!context->blamed)
        return false;
    memcpy(picture->name, section->name, sizeof picture->name);
    if (document_entry(context->document, section, "colors"))
        picture->colors.count = smaller(keys.colors.count, MOST_TEXT_COLORS);
    memcpy(picture->colors.colors, keys.colors.colors, picture->colors.count * sizeof(Rgb));
    picture->area = keys.area;
    picture->source = make_source(context, section, &keys);
    return picture->source || reuse_refuse(context->document, context->blamed, context->error);
}

Pictures *pictures_make(const Document *document, const char *path, Error *error)
{
    if (!check_total_size(document, path, error))
        return NULL;

    PictureContext context = {.document = document, .path = path, .error = error};
    Pictures *pictures =
        calloc(1, sizeof *pictures + document->counts[KIND_PICTURE] * sizeof(PictureDef));

    if (!pictures) {
        error_out_of_memory(error);
        return NULL;
    }
    atomic_init(&pictures->users, 1);
    for (size_t i = 0; i < document->section_count; i++) {
        if (document->sections[i].kind != KIND_PICTURE)
            continue;
        if (!make_picture(&context, &document->sections[i], &pictures->defs[pictures->count])) {
            pictures_release(pictures);
            return NULL;
        }
        pictures->count++;
    }
    return pictures;
}

bool pictures_tell_time(const SceneDef *def)
{
    for (size_t i = 0; i < def->picture_count; i++)
        if (source_time(def->pictures[i].source))
            return true;
    return false;
}

bool pictures_change(const SceneDef *def)
{
    for (size_t i = 0; i < def->picture_count; i++)
        if (source_readout(def->pictures[i].source))
            return true;
    return pictures_tell_time(def);
}

Pictures *pictures_share(Pictures *pictures)
{
    atomic_fetch_add(&pictures->users, 1);
    return pictures;
}

void pictures_release(Pictures *pictures)
{
    if (!pictures || atomic_fetch_sub(&pictures->users, 1) > 1)
        return;
    for (size_t i = 0; i < pictures->count; i++)
        source_free(pictures->defs[i].source);
    free(pictures);
}
