/* The dialog that offers to restore a scene's unsaved changes from a draft on disk. */
#pragma once

#include "show/show.h"
#include "widgets/panel.h"

/* Starts zeroed, which means closed. */
typedef struct {
    DraftFile file;
    Buffer text;
    Error problem; /* why the draft could not be restored */
} DraftOffer;

/* The dialog stays closed if the scene has no draft on disk, or already has unsaved changes. */
void draft_offer_open(DraftOffer *offer, const Show *show);

/* The draft stays on the disk. */
void draft_offer_close(DraftOffer *offer);
void draft_offer_press(DraftOffer *offer, Show *show, uint32_t key);
void draft_offer_draw(const DraftOffer *offer, const Show *show, const TextWriter *screen);

static inline bool draft_offer_is_open(const DraftOffer *offer)
{
    return *offer->file.path != '\0';
}
