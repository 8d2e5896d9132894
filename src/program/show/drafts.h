/* Drafts: the scenes that the editor has changed, each with its undo history. */
#pragma once

#include "cli/catalog.h"
#include "scenefile/lexer.h"
#include "show/draft_file.h"

#include <stdbool.h>
#include <stddef.h>

enum { DRAFT_MOST_VERSIONS = 100 };

/* Drafts form a linked list. An empty list is NULL. */
typedef struct Draft {
    struct Draft *next;
    Catalog of;                           /* has one entry: the scene being edited */
    Scene *as_read;                       /* the scene as it is in its file */
    Scene *saved;                         /* `as_read` with the --set options applied */
    Scene *versions[DRAFT_MOST_VERSIONS]; /* oldest first; never empty */
    size_t count;
    char subject[(MAX_LAYER_DEPTH + 2) * WORD_BYTES]; /* what the latest change edited */
    DraftFile file;    /* stores the current version while it is unsaved */
    Error write_error; /* why `file` could not be written; or empty */
} Draft;

bool draft_is_of(const Draft *draft, const CatalogEntry *entry);

/* Returns NULL if the scene has no draft. */
Draft *drafts_find(Draft *list, const CatalogEntry *entry);

/* Adds a draft in which a copy of `scene` is both the saved version and the only version. */
Draft *drafts_add(Draft **list, const CatalogEntry *entry, const Scene *scene, const Scene *as_read,
                  Error *error);

/* Frees the draft, which may be NULL. Also deletes its file, unless the draft was set aside. */
void drafts_remove(Draft **list, Draft *draft);

/* Like drafts_remove, but an unsaved draft moves to the list `aside`, and its file stays on
 * disk. */
void drafts_set_aside(Draft **list, Draft *draft, Draft **aside);

/* Returns the first draft with unsaved changes, or NULL. */
const Draft *drafts_unsaved(const Draft *list);

/* Takes ownership of the scene and makes it the current version. Consecutive changes with the same
 * non-empty `subject` are merged into one version. */
void draft_add_version(Draft *draft, Scene *scene, const char *subject);

/* Returns to the previous version, which must exist. */
void draft_undo(Draft *draft);
void draft_forget_past(Draft *draft);

/* Records that the current version has been saved to the file of `entry`. */
bool draft_note_save(Draft *draft, const CatalogEntry *entry, const Scene *as_read, Error *error);

/* Deletes the draft's file. Call this when the draft equals the saved version again. */
void draft_drop_file(Draft *draft);

/* False for NULL. */
bool draft_is_unsaved(const Draft *draft);

static inline const Scene *draft_current(const Draft *draft)
{
    return draft->versions[draft->count - 1];
}

/* The scene's name in error messages. It is also the path that its pictures are relative to. */
static inline const char *draft_origin(const CatalogEntry *entry)
{
    return entry->path ? entry->path : entry->name;
}

static inline const char *draft_name(const Draft *draft)
{
    return draft->of.entries->name;
}
