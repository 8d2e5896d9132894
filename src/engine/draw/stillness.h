/* Detects emitters and worlds that look the same as in the previous frame, so that they need not be
 * drawn again. */
#pragma once

#include "base/fingerprint.h"
#include "draw/render.h"

/* Whether the emitter's appearance is independent of time. A simulation step may still move or
 * remove its particles, which emitter_fingerprint detects. */
bool emitter_is_still(const World *world, const Emitter *emitter);

/* A hash of how a still emitter looks. Neither this nor world_fingerprint covers the screen, the
 * contents of pictures or edits to the scene, so do not compare fingerprints across such a
 * change. */
Fingerprint emitter_fingerprint(const World *world, const Emitter *emitter,
                                const FrameParams *params);

/* A hash of how the whole world looks, or 0 if any part of it is not still. */
Fingerprint world_fingerprint(const World *world, const FrameParams *params);
