/* The catalog of playable scenes: the built-in scenes, the user's scenes and scene files. */
#pragma once

#include "base/error.h"
#include "os/string_list.h"
#include "scenefile/scene.h"
#include "scenefile/scene_names.h"

#include <stdbool.h>
#include <stddef.h>

#define CATALOG_RANDOM "random" /* the name that selects a random scene */
#define CATALOG_GROUP_MARK '@'  /* `@NAME` selects every scene with that group or tag */

typedef struct {
    char about[MAX_LINE_BYTES];
    char group[MAX_LINE_BYTES]; /* without surrounding spaces */
    char tags[MAX_LINE_BYTES];
    bool named_only; /* the scene has shuffle = no */
} SceneSummary;

typedef struct {
    char *name;
    char *path;       /* NULL if the scene comes from `text` */
    const char *text; /* not owned */
    bool is_joined;   /* the scene is `a+b`, and `text` contains only those layers */
    /* If set, this preloaded scene is used and the file is never read again. catalog_add does not
     * copy it. */
    Scene *held;
    SceneSummary *summary; /* cached by catalog_kept_summary; not copied by catalog_add */
} CatalogEntry;

/* Starts zeroed. */
typedef struct {
    size_t count;
    CatalogEntry *entries;
} Catalog;

/* Adds the built-in scenes in their fixed order, then the user's scenes sorted by name. A user's
 * scene replaces the built-in scene of the same name. No scene is parsed yet. */
bool catalog_gather(Catalog *catalog, Error *error);

/* Restores each built-in scene that is hidden by a user's file that is empty or is standard output.
 * In `cinders --dump fire > scenes/fire.ini` the shell creates such a file before cinders starts.
 * Call this after catalog_gather. */
void catalog_unshadow_builtins(Catalog *catalog);
bool catalog_add(Catalog *catalog, const CatalogEntry *entry, Error *error);
bool catalog_add_file(Catalog *catalog, const char *path, Error *error);
void catalog_remove(Catalog *catalog, size_t index);

/* Replaces the entry at `index` with the last entry, so the catalog shrinks by one. */
void catalog_replace_with_last(Catalog *catalog, size_t index);
void catalog_free(Catalog *catalog);

/* Returns the index of the built-in scene with this name, or builtin_scene_count if there is
 * none. */
size_t catalog_builtin_index(const char *name);
bool catalog_is_scene_file(const char *name);

/* Returns NULL if no scene has this name. `error`, which may be NULL, then suggests a name. */
CatalogEntry *catalog_find(const Catalog *catalog, const char *name, Error *error);

/* In this function and the load functions below, a layer may name one of the user's scenes. */
Scene *catalog_parse(const char *origin, const char *text, size_t length, Error *error);

/* These two never block, because they refuse a FIFO or a device. */
Scene *catalog_load(const CatalogEntry *entry, Error *error);
Scene *catalog_load_file(const char *path, Error *error);

/* Reads only the [scene] section, and returns an empty summary if errors prevent that. No picture
 * is opened, so this is fast enough to call for every scene on a key press. */
SceneSummary catalog_summary(const CatalogEntry *entry);

/* Like catalog_summary, but caches the result. The cache does not notice later edits to the
 * file. */
const SceneSummary *catalog_kept_summary(CatalogEntry *entry);

/* Whether the word is the scene's group or one of its tags, ignoring case. */
bool catalog_summary_has(const SceneSummary *summary, const char *word);

/* Adds every group and tag in the catalog to `words`, once each. False if memory runs out. */
bool catalog_list_groups(const Catalog *catalog, StringList *words);

/* Loads a path from the command line. Unlike catalog_load_file, this accepts a pipe. */
Scene *catalog_load_typed(const char *path, Error *error);

/* Appends a [layer] section for the scene to `text`. For `a+b`, appends one for each part. */
bool catalog_add_as_layer(const CatalogEntry *entry, Buffer *text, Error *error);

/* Writes the scene's `about` text, or else a list of its layers such as "snow over campfire". */
void catalog_about(const SceneDef *def, char about[MAX_LINE_BYTES]);
