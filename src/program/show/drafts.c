/* Drafts: the scenes that the editor has changed, each with its undo history. */
#include "show/drafts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool same_text(const Scene *one, const Scene *other)
{
    return strcmp(scene_text(one), scene_text(other)) == 0;
}

bool draft_is_of(const Draft *draft, const CatalogEntry *entry)
{
    const CatalogEntry *of = draft->of.entries;

    /* Two `a+b` scenes made from files in different folders can have the same name. */
    return strcmp(draft_origin(of), draft_origin(entry)) == 0 &&
           (!entry->is_joined || (of->is_joined && strcmp(of->text, entry->text) == 0));
}

Draft *drafts_find(Draft *list, const CatalogEntry *entry)
{
    while (list && !draft_is_of(list, entry))
        list = list->next;
    return list;
}

Draft *drafts_add(Draft **list, const CatalogEntry *entry, const Scene *scene, const Scene *as_read,
                  Error *error)
{
    Draft *draft = malloc(sizeof *draft);

    if (!draft) {
        error_out_of_memory(error);
        return NULL;
    }
    *draft = (Draft){.next = *list, .versions = {scene_copy(scene, error)}, .count = 1};
    *list = draft;
    if (draft_current(draft) && draft_note_save(draft, entry, as_read, error))
        return draft;
    drafts_remove(list, draft);
    return NULL;
}

static void take_out(Draft **list, const Draft *draft)
{
    while (*list != draft)
        list = &(*list)->next;
    *list = draft->next;
}

void drafts_remove(Draft **list, Draft *draft)
{
    if (!draft)
        return;
    take_out(list, draft);
    draft_file_remove(&draft->file);
    while (draft->count > 0)
        scene_free(draft->versions[--draft->count]);
    scene_free(draft->saved);
    scene_free(draft->as_read);
    catalog_free(&draft->of);
    free(draft);
}

void drafts_set_aside(Draft **list, Draft *draft, Draft **aside)
{
    if (!draft_is_unsaved(draft)) {
        drafts_remove(list, draft);
        return;
    }
    take_out(list, draft);
    draft_file_release(&draft->file);
    draft->next = *aside;
    *aside = draft;
}

const Draft *drafts_unsaved(const Draft *list)
{
    while (list && !draft_is_unsaved(list))
        list = list->next;
    return list;
}

/* The first version is kept, so that undo can always return to where the editing began. */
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
    if (same_text(scene, draft_current(draft))) {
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

void draft_forget_past(Draft *draft)
{
    for (size_t i = 0; i + 1 < draft->count; i++)
        scene_free(draft->versions[i]);
    draft->versions[0] = draft->versions[draft->count - 1];
    draft->count = 1;
}

void draft_drop_file(Draft *draft)
{
    draft_file_remove(&draft->file);
    draft->file.base = draft_file_checksum(scene_text(draft->as_read));
    draft->write_error = (Error){""};
}

bool draft_note_save(Draft *draft, const CatalogEntry *entry, const Scene *as_read, Error *error)
{
    Scene *saved = scene_copy(draft_current(draft), error);
    Scene *in_file = scene_copy(as_read, error);

    if (!saved || !in_file || !catalog_add(&draft->of, entry, error)) {
        scene_free(saved);
        scene_free(in_file);
        return false;
    }
    if (draft->of.count > 1)
        catalog_replace_with_last(&draft->of, 0);
    scene_free(draft->saved);
    scene_free(draft->as_read);
    draft->saved = saved;
    draft->as_read = in_file;
    draft_drop_file(draft);
    *draft->subject = '\0';
    return true;
}

bool draft_is_unsaved(const Draft *draft)
{
    return draft && !same_text(draft_current(draft), draft->saved);
}
