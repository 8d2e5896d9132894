/* The scenes that the editor has changed, each with its earlier versions. */
#include "show/drafts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *path_or_name(const CatalogEntry *entry)
{
    return entry->path ? entry->path : entry->name;
}

static const Scene *present(const Draft *draft)
{
    return draft->versions[draft->count - 1];
}

static bool same_text(const Scene *one, const Scene *other)
{
    return strcmp(scene_text(one), scene_text(other)) == 0;
}

Draft *drafts_find(Draft *list, const CatalogEntry *entry)
{
    while (list && strcmp(path_or_name(list->of.entries), path_or_name(entry)) != 0)
        list = list->next;
    return list;
}

Draft *drafts_add(Draft **list, const CatalogEntry *entry, const Scene *scene, Error *error)
{
    Draft *draft = malloc(sizeof *draft);

    if (!draft) {
        error_out_of_memory(error);
        return NULL;
    }
    *draft = (Draft){.next = *list, .versions = {scene_copy(scene, error)}, .count = 1};
    *list = draft;
    if (present(draft) && draft_note_save(draft, entry, error))
        return draft;
    drafts_remove(list, draft);
    return NULL;
}

void drafts_remove(Draft **list, Draft *draft)
{
    if (!draft)
        return;
    while (*list != draft)
        list = &(*list)->next;
    *list = draft->next;
    while (draft->count > 0)
        scene_free(draft->versions[--draft->count]);
    scene_free(draft->saved);
    catalog_free(&draft->of);
    free(draft);
}

const Draft *drafts_unsaved(const Draft *list)
{
    while (list && !draft_is_unsaved(list))
        list = list->next;
    return list;
}

/* The first stays, so that undoing always leads back to where the editing began. */
static void forget_oldest_change(Draft *draft)
{
    scene_free(draft->versions[1]);
    draft->count--;
    for (size_t i = 1; i < draft->count; i++)
        draft->versions[i] = draft->versions[i + 1];
}

void draft_add_version(Draft *draft, Scene *scene, const char *subject)
{
    if (*subject && strcmp(subject, draft->subject) == 0)
        draft_undo(draft);
    if (same_text(scene, present(draft))) {
        scene_free(scene);
        return;
    }
    if (draft->count == DRAFT_MOST_VERSIONS)
        forget_oldest_change(draft);
    draft->versions[draft->count++] = scene;
    snprintf(draft->subject, sizeof draft->subject, "%s", subject);
}

void draft_undo(Draft *draft)
{
    scene_free(draft->versions[--draft->count]);
    *draft->subject = '\0';
}

bool draft_note_save(Draft *draft, const CatalogEntry *entry, Error *error)
{
    Scene *saved = scene_copy(present(draft), error);

    if (!saved || !catalog_add(&draft->of, entry, error)) {
        scene_free(saved);
        return false;
    }
    if (draft->of.count > 1)
        catalog_settle_last(&draft->of, 0);
    scene_free(draft->saved);
    draft->saved = saved;
    *draft->subject = '\0';
    return true;
}

bool draft_is_unsaved(const Draft *draft)
{
    return draft && !same_text(present(draft), draft->saved);
}
