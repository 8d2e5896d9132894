/* Stores a scene's unsaved text under $XDG_STATE_HOME, so that it survives any exit or crash. */
#include "show/draft_file.h"

#include "os/paths.h"
#include "os/whole_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A draft's file name is NAME.SCENE-BASE-XXXXXX.ini. SCENE is a checksum that identifies the scene,
 * and BASE is a checksum of the text that was edited. NAME is only for people to read. */
#define FOLDER "drafts/"
#define SUFFIX ".ini"
#define FROM_BASE "12345678-XXXXXX" SUFFIX

enum { MOST_NAME_BYTES = 100 };

/* FNV-1a. */
uint32_t draft_file_checksum(const char *text)
{
    uint32_t sum = 2166136261U;

    for (; *text; text++)
        sum = (sum ^ (unsigned char)*text) * 16777619U;
    return sum;
}

/* The checksum of an `a+b` scene covers the full paths of its layers, because its name has no
 * folders. */
static uint32_t joined_checksum(const CatalogEntry *entry)
{
    Buffer text = {0};
    Error ignored;
    const uint32_t sum = draft_file_checksum(
        catalog_add_as_layer(entry, &text, &ignored) ? text.bytes : entry->text);

    buffer_free(&text);
    return sum;
}

/* Identifies the scene, regardless of the working folder and of symbolic links. */
static uint32_t scene_checksum(const CatalogEntry *entry)
{
    char path[PATH_MAX];

    if (!entry->path)
        return entry->is_joined ? joined_checksum(entry) : draft_file_checksum(entry->name);
    return draft_file_checksum(path_resolve(entry->path, path) ? path : entry->path);
}

/* On a file system without locks, the file counts as unlocked. */
static bool lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static bool create(DraftFile *file, const CatalogEntry *entry, Error *error)
{
    char name[NAME_MAX];
    char path[PATH_MAX];

    snprintf(name, sizeof name, FOLDER "%s.%08" PRIx32 "-%08" PRIx32 "-XXXXXX" SUFFIX,
             strlen(entry->name) <= MOST_NAME_BYTES ? entry->name : "scene", scene_checksum(entry),
             file->base);
    if (!path_in_state(name, path))
        return error_set(error, "neither HOME nor XDG_STATE_HOME is set");
    if (!path_make_folders(path, S_IRWXU, error))
        return false;
    file->descriptor = mkostemps(path, sizeof SUFFIX - 1, O_CLOEXEC);
    if (file->descriptor < 0)
        return error_set(error, "%.300s: %s", path, strerror(errno));
    lock(file->descriptor);
    memcpy(file->path, path, sizeof path);
    file->is_held = true;
    return true;
}

bool draft_file_write(DraftFile *file, const CatalogEntry *entry, const Buffer *text, Error *error)
{
    const bool is_new = !file->is_held || !path_is_open_as(file->path, file->descriptor);

    if (is_new)
        draft_file_release(file);
    if (is_new && !create(file, entry, error))
        return false;
    if (whole_file_rewrite(file->descriptor, text))
        return true;
    error_set(error, "%.300s: %s", file->path, strerror(errno));
    if (is_new)
        draft_file_remove(file);
    return false;
}

static bool open_found(DraftFile *file, const char *folder, const char *name)
{
    struct stat status;

    if (snprintf(file->path, sizeof file->path, "%s%s", folder, name) >= PATH_MAX ||
        lstat(file->path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    file->descriptor = open(file->path, O_RDWR | O_CLOEXEC);
    if (file->descriptor < 0)
        return false;
    file->base = (uint32_t)strtoul(name + strlen(name) - strlen(FROM_BASE), NULL, 16);
    file->changed = status.st_mtime;
    file->is_held = lock(file->descriptor);
    if (!file->is_held)
        close(file->descriptor);
    return true;
}

static bool comes_first(const DraftFile *file, const DraftFile *other)
{
    if (!*other->path)
        return true;
    return file->is_held == other->is_held ? file->changed > other->changed : file->is_held;
}

bool draft_file_find(DraftFile *file, const CatalogEntry *entry)
{
    char path[PATH_MAX];
    char pattern[NAME_MAX];
    DIR *folder = path_in_state(FOLDER, path) ? opendir(path) : NULL;

    *file = (DraftFile){0};
    if (!folder)
        return false;
    snprintf(pattern, sizeof pattern, "*.%08" PRIx32 "-%s-%s" SUFFIX, scene_checksum(entry),
             "????????", "??????");
    for (const struct dirent *item; (item = readdir(folder));) {
        DraftFile found = {0};

        if (fnmatch(pattern, item->d_name, 0) != 0 || !open_found(&found, path, item->d_name))
            continue;
        if (comes_first(&found, file)) {
            draft_file_release(file);
            *file = found;
        } else {
            draft_file_release(&found);
        }
    }
    closedir(folder);
    return *file->path != '\0';
}

void draft_file_release(DraftFile *file)
{
    if (file->is_held)
        close(file->descriptor);
    file->is_held = false;
}

void draft_file_remove(DraftFile *file)
{
    if (file->is_held)
        unlink(file->path);
    draft_file_release(file);
    *file->path = '\0';
}
