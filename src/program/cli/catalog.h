/* The scenes that there are to play: built in, the user's own, and files. */
#pragma once

#include "base/error.h"
#include "os/string_list.h"
#include "scenefile/scene.h"
#include "scenefile/scene_names.h"

#include <stdbool.h>
#include <stddef.h>

#define CATALOG_RANDOM "random" /* the name that stands for any scene */
#define CATALOG_GROUP_MARK '@'  /* before a group or a tag, for all the scenes that have it */

typedef struct {
    char about[MAX_LINE_BYTES];
    char group[MAX_LINE_BYTES]; /* without the blanks round it */
    char tags[MAX_LINE_BYTES];
    bool named_only; /* it has shuffle = no */
} SceneSummary;

typedef struct {
    char *name;
    char *path;       /* NULL where the text is at hand */
    const char *text; /* not owned */
    bool is_joined;   /* it stands for `a+b`, and its text has nothing but those layers */
    Scene *held; /* if it is set, the scene is never read again; catalog_add does not copy it */
    SceneSummary *summary; /* nor this, which catalog_kept_summary sets */
} CatalogEntry;

/* Starts zeroed. */
typedef struct {
    size_t count;
    CatalogEntry *entries;
} Catalog;

/* Adds the built-in scenes in their order, then the user's by name. One of the user's takes the
 * place of a built-in one of the same name. No scene is read yet. */
bool catalog_gather(Catalog *catalog, Error *error);

/* For --dump, after catalog_gather: brings back each built-in scene whose place is taken by a file
 * that is empty or is standard output, as the one that a shell has just made for the dump. */
void catalog_unshadow_builtins(Catalog *catalog);
bool catalog_add(Catalog *catalog, const CatalogEntry *entry, Error *error);
bool catalog_add_file(Catalog *catalog, const char *path, Error *error);
void catalog_remove(Catalog *catalog, size_t index);

/* Moves the last entry to the place of an earlier one, which goes. */
void catalog_settle_last(Catalog *catalog, size_t index);
void catalog_free(Catalog *catalog);

/* The index among the built-in scenes; their count if it is none of them. */
size_t catalog_builtin_index(const char *name);
bool catalog_is_scene_file(const char *name);

/* NULL if there is none; `error`, if it is given, then suggests a name. */
CatalogEntry *catalog_find(const Catalog *catalog, const char *name, Error *error);

/* Here and below, a layer can name one of the user's scenes. */
Scene *catalog_parse(const char *origin, const char *text, size_t length, Error *error);

/* Never waits: a FIFO or a device is refused. */
Scene *catalog_load(const CatalogEntry *entry, Error *error);
Scene *catalog_load_file(const char *path, Error *error);

/* Empty if the scene has too many faults to tell. It opens no picture, and so is quick enough to do
 * for every scene at a key. */
SceneSummary catalog_summary(const CatalogEntry *entry);

/* Reads it only the first time, so it is not for a catalog that outlasts an edit of the file. */
const SceneSummary *catalog_kept_summary(CatalogEntry *entry);

/* Whether the word is its group or one of its tags, in any letter case. */
bool catalog_summary_has(const SceneSummary *summary, const char *word);

/* Adds each group and tag of its scenes once. False if memory runs out. */
bool catalog_list_groups(const Catalog *catalog, StringList *words);

/* For a path that the user has just typed, which may be a pipe. */
Scene *catalog_load_typed(const char *path, Error *error);

/* Adds the scene to a file's text as a layer; for `a+b`, each of those. */
bool catalog_add_as_layer(const CatalogEntry *entry, Buffer *text, Error *error);

/* What the scene says of itself, or else its layers, as in "snow over campfire". */
void catalog_about(const SceneDef *def, char about[MAX_LINE_BYTES]);
