/* Changes one key in a scene file's text and leaves every other byte alone. */
#include "scene/edit.h"

#include "scene/comment.h"
#include "scene/spelling.h"

#include <stdio.h>
#include <string.h>

static void read_section_name(const char *assignment, char name[WORD_BYTES])
{
    const char *start = spelling_skip_blanks(assignment);

    spelling_lower(start, (size_t)(spelling_trim(start, start + strcspn(start, ".=")) - start),
                   name);
}

const Section *edit_section(const Outline *outline, const char *assignment)
{
    char name[WORD_BYTES];

    read_section_name(assignment, name);

    const Section *section = outline_section(outline, name);

    return !section && strcmp(name, unwritten_scene.name) == 0 ? &unwritten_scene : section;
}

static const char *line_break(const char *text)
{
    const char *first = strpbrk(text, "\r\n");

    if (!first || *first == '\n')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

/* Whether the value ends where it should, even with a comment after it. */
static bool reads_whole(const Key *key, const char *written)
{
    char line[MAX_VALUE_BYTES + sizeof "\"\" ;"];

    snprintf(line, sizeof line, "%s ;", written);
    return comment_split(key, line).written_end == strlen(written);
}

/* A text is put in quotes if part of it would otherwise be taken for a comment. */
static bool write_value(const Key *key, const char *value, Buffer *written, Error *error)
{
    static const char *const quotes[] = {"", "\"", "'"};
    const int length = (int)smaller((size_t)(spelling_trim(value, value + strlen(value)) - value),
                                    MAX_VALUE_BYTES + 1);

    if (strpbrk(value, "\r\n"))
        return error_set(error, "the value of '%s' has a line break; keep it to one line",
                         key->name);
    if (length > MAX_VALUE_BYTES)
        return error_set(error, "the value of '%s' is too long; keep it to %d bytes", key->name,
                         MAX_VALUE_BYTES);
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        buffer_clear(written);
        buffer_format(written, "%s%.*s%s", quotes[i], length, value, quotes[i]);
        if (written->failed)
            return error_out_of_memory(error);
        if (!key_is_text(key) || reads_whole(key, written->bytes))
            return true;
    }
    return error_set(error, "no quotes can hold the value of '%s'; leave out its ; and #",
                     key->name);
}

/* A comment that was lined up with others keeps its column, while there is room. */
static void replace_value(const char *text, const Entry *entry, const Buffer *value, Buffer *edited)
{
    const size_t gap = entry->comment - entry->end;
    const size_t room = entry->comment - entry->start;
    size_t rest = entry->end;

    buffer_add(edited, text, entry->start);
    buffer_add(edited, value->bytes, value->length);
    if (entry->comment < entry->line.end && gap != 1 && strspn(text + entry->end, " ") == gap) {
        const size_t blanks = gap > 1 && room > value->length ? room - value->length : 1;

        buffer_format(edited, "%*s", (int)blanks, "");
        rest = entry->comment;
    }
    buffer_add_string(edited, text + rest);
}

/* After the section's last key, indented as that is. */
static void add_line(const char *text, const Line *last, const Key *key, const Buffer *value,
                     Buffer *edited)
{
    buffer_add(edited, text, last->end);
    buffer_add_string(edited, line_break(text));
    buffer_add(edited, text + last->start, strspn(text + last->start, " \t"));
    buffer_format(edited, "%s = %s%s", key->name, value->bytes, text + last->end);
}

/* At the top, where it parts no comment from the section that it is about. */
static void add_scene_section(const char *text, const Key *key, const Buffer *value, Buffer *edited)
{
    static const char byte_order_mark[] = "\ufeff";
    const size_t mark = strlen(byte_order_mark);
    const size_t top = strncmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    const char *end = line_break(text);

    buffer_add(edited, text, top);
    buffer_format(edited, "[scene]%s%s = %s%s%s%s", end, key->name, value->bytes, end,
                  text[top] ? end : "", text + top);
}

static void place_value(const Outline *outline, const char *text, const Section *section,
                        const Key *key, const Buffer *value, Buffer *edited)
{
    const Entry *entry = outline_entry(outline, section, key->name);

    if (entry)
        replace_value(text, entry, value, edited);
    else if (section == &unwritten_scene)
        add_scene_section(text, key, value, edited);
    else if (section->entry_count == 0)
        add_line(text, &section->line, key, value, edited);
    else
        add_line(text, &outline->entries[section->first_entry + section->entry_count - 1].line, key,
                 value, edited);
}

static bool refuse_section(const Outline *outline, const char *assignment, Error *error)
{
    char name[WORD_BYTES];

    read_section_name(assignment, name);
    error_set(error, "no section is named '%s'", name);
    return outline_refuse_name(outline, name, ~0U, error);
}

bool edit_text(const Outline *outline, const char *text, const char *assignment, Buffer *edited,
               Error *error)
{
    const char *dot = assignment + strcspn(assignment, ".=");
    const char *equals = strchr(dot, '=');
    const Section *section = edit_section(outline, assignment);
    char name[WORD_BYTES];

    if (*dot != '.' || !equals)
        return error_set(error, "'%.60s' is not SECTION.KEY=VALUE; write as in flame.rate=900",
                         assignment);
    if (!section)
        return refuse_section(outline, assignment, error);
    spelling_lower(dot + 1, (size_t)(equals - dot - 1), name);

    const Key *key = outline_key(section, name, error);

    if (!key)
        return false;
    if (key->type == KEY_ROW)
        return error_set(error, "'row' is not one line; edit the pixel art in the file");

    Buffer value = {0};
    const bool written = write_value(key, spelling_skip_blanks(equals + 1), &value, error);

    if (written)
        place_value(outline, text, section, key, &value, edited);
    buffer_free(&value);
    return written && (!edited->failed || error_out_of_memory(error));
}
