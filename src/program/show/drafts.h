/* The scenes that the editor has changed, each with its earlier versions. */
#pragma once

#include "cli/catalog.h"
#include "scenefile/lexer.h"

#include <stdbool.h>
#include <stddef.h>

enum { DRAFT_MOST_VERSIONS = 100 };

/* In a list, which starts as NULL. */
typedef struct Draft {
    struct Draft *next;
    Catalog of;                           /* one entry: the scene that it is a draft of */
    Scene *saved;                         /* as its file has it */
    Scene *versions[DRAFT_MOST_VERSIONS]; /* the present one last; never empty */
    size_t count;
    char subject[2 * WORD_BYTES]; /* of the change that made the present one */
} Draft;

/* NULL if that scene has none. */
Draft *drafts_find(Draft *list, const CatalogEntry *entry);

/* With a copy of the scene as both its saved and its only version. */
Draft *drafts_add(Draft **list, const CatalogEntry *entry, const Scene *scene, Error *error);

/* `draft` may be NULL. */
void drafts_remove(Draft **list, Draft *draft);

/* The first that differs from its file, or NULL. */
const Draft *drafts_unsaved(const Draft *list);

/* Takes the scene as the present version. Changes in a row to the same subject, unless that is
 * empty, are one version. */
void draft_add_version(Draft *draft, Scene *scene, const char *subject);

/* Goes back to the version before, of which there must be one. */
void draft_undo(Draft *draft);

/* The present version is now in the file of this entry. */
bool draft_note_save(Draft *draft, const CatalogEntry *entry, Error *error);

/* False for NULL. */
bool draft_is_unsaved(const Draft *draft);

static inline const char *draft_name(const Draft *draft)
{
    return draft->of.entries->name;
}
