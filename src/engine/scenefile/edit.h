/* Changes one key in a scene file's text and leaves every other byte alone. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* The section that `SECTION.KEY=VALUE` names, or NULL. Every scene has [scene], written or not. */
const Section *edit_section(const Document *document, const char *assignment);

/* Adds the edited text to the buffer. The value itself is checked when that text is read. */
bool edit_text(const Document *document, const char *text, const char *assignment, Buffer *edited,
               Error *error);
