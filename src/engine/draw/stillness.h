/* Tells what looks the same as it did in the last frame, so that it need not be drawn again. */
#pragma once

#include "base/fingerprint.h"
#include "draw/render.h"

/* Whether time alone does nothing to how it looks. A step may still move or end its particles. */
bool emitter_is_still(const World *world, const Emitter *emitter);

/* Of how a still emitter looks. These two leave out the screen, the pictures and the edits to a
 * scene, so they mean nothing across a change of those. */
Fingerprint emitter_fingerprint(const World *world, const Emitter *emitter,
                                const FrameParams *params);

/* Of how all of it looks; or 0, unless all of it is still. */
Fingerprint world_fingerprint(const World *world, const FrameParams *params);
