/* The dialog that offers to restore a scene's unsaved changes from a draft on disk. */
#include "editor/draft_offer.h"

#include "os/whole_file.h"
#include "term/event.h"

#include <string.h>

enum { OFFER_COLS = 76, TIME_BYTES = 32 };

void draft_offer_close(DraftOffer *offer)
{
    draft_file_release(&offer->file);
    buffer_free(&offer->text);
    *offer = (DraftOffer){0};
}

void draft_offer_open(DraftOffer *offer, const Show *show)
{
    if (draft_is_unsaved(show_draft(show)) || !draft_file_find(&offer->file, show_entry(show)))
        return;

    /* A draft that equals the scene's file is obsolete, so delete it. */
    if (whole_file_read(offer->file.path, &offer->text, &offer->problem) && offer->text.bytes &&
        strcmp(offer->text.bytes, scene_text(show_as_read(show))) == 0) {
        draft_file_remove(&offer->file);
        draft_offer_close(offer);
    }
}

/* The dialog may appear while the user is typing, so deleting needs an unusual key: Shift-D. */
void draft_offer_press(DraftOffer *offer, Show *show, uint32_t key)
{
    const bool restores = (key == 'y' || key == 'Y') && !*offer->problem.message;

    if (key == 'D' && offer->file.is_held) {
        draft_file_remove(&offer->file);
        draft_offer_close(offer);
        draft_offer_open(offer, show);
    } else if (key == KEYCODE_ESCAPE || key == 'n' || key == 'N' ||
               (restores && show_restore(show, &offer->file, &offer->text, &offer->problem))) {
        draft_offer_close(offer);
    }
}

static void write_question(const DraftOffer *offer, const Show *show, Error *question)
{
    const bool is_outdated =
        offer->file.base != draft_file_checksum(scene_text(show_as_read(show)));
    char when[TIME_BYTES] = "";
    struct tm local;

    if (localtime_r(&offer->file.changed, &local))
        strftime(when, sizeof when, "%H:%M on %Y-%m-%d", &local);
    error_set(question, "Your changes to %s, made at %s, were not saved.%s%s Restore them?",
              show_entry(show)->name, when,
              offer->file.is_held ? "" : " Another cinders process is still editing this draft.",
              is_outdated
                  ? " The scene has changed since then, so the draft is based on an older version."
                  : "");
}

static const char *hint_for(const DraftOffer *offer)
{
    if (*offer->problem.message)
        return offer->file.is_held ? "Esc leaves it, Shift-D deletes it" : "Esc leaves it";
    return offer->file.is_held ? "y restores, Esc leaves it for later, Shift-D deletes it"
                               : "y restores a copy, Esc leaves it";
}

void draft_offer_draw(const DraftOffer *offer, const Show *show, const TextWriter *screen)
{
    const int cols = min_int(OFFER_COLS, screen->box.cols);
    Error question;
    Error place;

    write_question(offer, show, &question);
    if (*offer->problem.message)
        error_set(&question, "The draft cannot be restored: %s", offer->problem.message);
    error_set(&place, "%s", offer->file.path);

    const int rows = writer_wrapped_rows(question.message, cols - PANEL_EXTRA_COLS) +
                     writer_wrapped_rows(place.message, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {
        .box = {(screen->box.cols - cols) / 2, (screen->box.rows - rows) / 2, cols, rows},
        .title = "There is a draft",
        .hint = hint_for(offer),
        .alarming = true};
    TextWriter writer = panel_draw(screen, &panel);

    writer_print_wrapped(&writer, ROLE_TEXT, question.message);
    writer_print_wrapped(&writer, ROLE_QUIET, place.message);
}
