/* Sets the canvas's characters, a scene's own or the user's text, over the rest of a frame. */
#pragma once

#include "cells/glyphs.h"
#include "cells/tone_map.h"

void typeset_letters(const Typesetter *typesetter, const View *view, const ToneMap *tone,
                     Grid *grid);
