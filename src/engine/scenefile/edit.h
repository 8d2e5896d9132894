/* Changes one key in a scene file's text and leaves every other byte alone. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* Returns the section that `SECTION.KEY=VALUE` or `PARAMETER=VALUE` names, or NULL. `scene` is
 * found even if the file has no [scene] section. */
const Section *edit_section(const Document *document, const char *assignment);

/* Returns the entry that the assignment would change, or NULL if the assignment would add a line or
 * is invalid. */
const Entry *edit_written(const Document *document, const char *assignment);

/* Sets a key in `text`, in place. The document's offsets must still be valid up to the key's line,
 * so make several edits from the end of the file backward. An inherited key gets a new line in this
 * section. */
bool edit_value(const Document *document, const Section *section, const Key *key, const char *value,
                Buffer *text, Error *error);

/* Like edit_value, for a key that can repeat: changes the line of `entry`, or adds a line if
 * `entry` is NULL. */
bool edit_line(const Document *document, const Section *section, const Entry *entry, const Key *key,
               const char *value, Buffer *text, Error *error);

/* Returns the line break that the text uses: LF, CRLF or CR. */
const char *edit_line_break(const char *text);
