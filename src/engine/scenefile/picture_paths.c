/* Finds the image files that a scene names, and holds them to a limit before any is decoded. */
#include "scenefile/picture_paths.h"

#include "base/home.h"
#include "image/image.h"
#include "scenefile/reuse.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_MEGABYTES = 256, MILLION = 1000000 };

typedef struct {
    double megapixels, megabytes;
} Load;

static bool is_relative(const char *file)
{
    return *file != '/' && !home_starts(file);
}

bool picture_path(const char *scene_path, const char *file, Buffer *path, Error *error)
{
    const char *slash = strrchr(scene_path, '/');

    if (slash && is_relative(file))
        buffer_add(path, scene_path, (size_t)(slash + 1 - scene_path));
    home_expand(file, path);
    return !path->failed || error_out_of_memory(error);
}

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

bool picture_paths_check(const Document *document, const char *scene_path, Error *error)
{
    const Key *file = key_find(KIND_PICTURE, "file");
    Load load = {0};

    for (size_t i = 0; i < document->entry_count; i++) {
        const Entry *entry = &document->entries[i];

        if (entry->key != file || *entry->value == '\0')
            continue;

        Buffer path = {0};
        const bool fits = picture_path(scene_path, entry->value, &path, error) &&
                          add_file(path.bytes, &load, error);

        buffer_free(&path);
        if (!fits)
            return reuse_refuse(document, entry, error);
    }
    return true;
}
