/* Adds and removes whole sections and lines of a scene, and leaves the rest of its text alone. */
#include "editor/sections.h"

#include "editor/references.h"
#include "scenefile/edit.h"
#include "scenefile/lexer.h"

#include <stdio.h>
#include <string.h>

static bool is_line_break(char byte)
{
    return byte == '\r' || byte == '\n';
}

static size_t next_line(const char *text, size_t at)
{
    at += strcspn(text + at, "\r\n");
    at += text[at] == '\r';
    return at + (text[at] == '\n');
}

/* `start` is that of a line which is not the first. */
static size_t previous_line(const char *text, size_t start)
{
    start -= start > 1 && text[start - 2] == '\r' && text[start - 1] == '\n' ? 2 : 1;
    while (start > 0 && !is_line_break(text[start - 1]))
        start--;
    return start;
}

/* Of a line, after its blanks. */
static char first_byte(const char *text, size_t start)
{
    return *lexer_skip_blanks(text + start);
}

static bool is_first_line(const char *text, size_t start)
{
    return start == 0 || !is_line_break(text[start - 1]);
}

Scene *sections_add(const Scene *scene, const Preset *preset, char name[MAX_NAME_BYTES],
                    Error *error)
{
    const char *old = scene_text(scene);
    const char *line_break = edit_line_break(old);
    const size_t length = strlen(old);
    Buffer text = {0};

    snprintf(name, MAX_NAME_BYTES, "%s", preset->name);
    for (int number = 2; document_section(scene_document(scene), name); number++)
        snprintf(name, MAX_NAME_BYTES, "%s%d", preset->name, number);
    buffer_add_string(&text, old);
    if (length > 0 && !is_line_break(old[length - 1]))
        buffer_add_string(&text, line_break);
    if (length > 0 && !is_line_break(first_byte(old, previous_line(old, length))))
        buffer_add_string(&text, line_break);
    buffer_format(&text, "[%s %s]%s", key_tables[preset->kind].name, name, line_break);
    for (const char *line = preset->lines; *line; line += next_line(line, 0))
        buffer_format(&text, "%.*s%s", (int)strcspn(line, "\n"), line, line_break);

    Scene *added = scene_with_text(scene, &text, error);

    buffer_free(&text);
    return added;
}

static Scene *without_bytes(const Scene *scene, size_t start, size_t end, Error *error)
{
    Buffer text = {0};

    buffer_add(&text, scene_text(scene), start);
    buffer_add_string(&text, scene_text(scene) + end);

    Scene *cut = scene_with_text(scene, &text, error);

    buffer_free(&text);
    return cut;
}

/* A comment that starts the file is about all of it, and stays. */
static size_t start_with_comment(const char *text, size_t heading)
{
    size_t start = heading;

    while (!is_first_line(text, start)) {
        const size_t above = previous_line(text, start);

        if (first_byte(text, above) != ';' && first_byte(text, above) != '#')
            return start;
        start = above;
    }
    return heading;
}

static Scene *without_section(const Scene *scene, const Section *section, Error *error)
{
    const char *text = scene_text(scene);
    const Line *last =
        section->entry_count > 0
            ? &scene_document(scene)->entries[section->first_entry + section->entry_count - 1].line
            : &section->line;
    size_t start = start_with_comment(text, section->line.start);
    size_t end = next_line(text, last->end);

    while (is_line_break(first_byte(text, end)))
        end = next_line(text, end);
    while (!text[end] && !is_first_line(text, start) &&
           is_line_break(first_byte(text, previous_line(text, start))))
        start = previous_line(text, start);
    return without_bytes(scene, start, end, error);
}

Scene *sections_remove(const Scene *scene, const char *name, Error *error)
{
    const Section *section = document_section(scene_document(scene), name);

    if (!section || section->kind == KIND_SCENE || section->kind == KIND_PICTURE) {
        error_set(error,
                  "Choose an emitter, a force, an obstacle, an action or a follow to remove.");
        return NULL;
    }

    Scene *unnamed = references_remove(scene, section, error);
    Scene *removed =
        unnamed ? without_section(unnamed, document_section(scene_document(unnamed), name), error)
                : NULL;

    scene_free(unnamed);
    return removed;
}

Scene *sections_remove_line(const Scene *scene, const char *name, const Key *key, Error *error)
{
    const Document *document = scene_document(scene);
    const Section *section = document_section_or_scene(document, name);
    const Entry *entry = document_entry(document, section, key->name);

    if (!entry)
        return scene_copy(scene, error);
    if (section->kind != KIND_PICTURE)
        return without_bytes(scene, entry->line.start, next_line(scene_text(scene), entry->end),
                             error);
    error_set(error, "'%s' needs a value", key->name);
    return NULL;
}
