/* A scene's text as it must read in another folder. */
#include "show/relocate.h"

#include "scenefile/edit.h"
#include "scenefile/picture_paths.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool locate(const char *scene_path, const char *file, char full[PATH_MAX], Error *error)
{
    Buffer path = {0};
    const bool found =
        picture_path(scene_path, file, &path, error) &&
        (realpath(path.bytes, full) || error_set(error, "%.300s: %s", path.bytes, strerror(errno)));

    buffer_free(&path);
    return found;
}

bool relocate_text(const Scene *scene, const char *path, Buffer *text, Error *error)
{
    const Document *document = scene_document(scene);

    buffer_add_string(text, scene_text(scene));
    if (text->failed)
        return error_out_of_memory(error);

    /* From the end, so that the document's offsets hold for what is still to be edited. */
    for (size_t i = document->section_count; i-- > 0;) {
        const Section *section = &document->sections[i];
        const Entry *file =
            section->kind == KIND_PICTURE ? document_entry(document, section, "file") : NULL;
        char meant[PATH_MAX];
        char found[PATH_MAX];
        Error ignored;

        if (!file || *file->value == '\0')
            continue;
        if (!locate(scene_origin(scene), file->value, meant, error))
            return false;
        if (locate(path, file->value, found, &ignored) && strcmp(found, meant) == 0)
            continue;
        if (!edit_value(document, section, file->key, meant, text, error))
            return false;
    }
    return true;
}
