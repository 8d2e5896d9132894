/* The dialog that saves the scene as it appears on screen, either among the user's scenes or to the
 * file that it came from. */
#include "editor/save_dialog.h"

#include "os/paths.h"
#include "os/whole_file.h"
#include "term/event.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { INSIDE_COLS = 54, LABEL_COLS = 20, MOST_NAME_BYTES = 60 };

static bool find_own_path(const char *name, char path[PATH_MAX], Error *error)
{
    char file[NAME_MAX];

    if (!*name || *name == '.' || *name == '-' || strpbrk(name, "/, "))
        return error_set(error, "Start the name with a letter, and use no slash, comma or space.");
    if (strlen(name) > MOST_NAME_BYTES)
        return error_set(error, "The name is too long. The limit is %d bytes.", MOST_NAME_BYTES);
    snprintf(file, sizeof file, "scenes/%.*s%s", MOST_NAME_BYTES, name,
             catalog_is_scene_file(name) ? "" : ".ini");
    return path_in_config(file, path) ||
           error_set(error, "Neither HOME nor XDG_CONFIG_HOME is set.");
}

const char *save_dialog_word(const CatalogEntry *entry)
{
    char own[PATH_MAX];
    Error ignored;
    const bool is_own =
        entry->path && find_own_path(entry->name, own, &ignored) && strcmp(own, entry->path) == 0;

    return entry->path && !is_own ? entry->path : entry->name;
}

/* Whether a non-empty file exists at the path, so that writing there could lose data. */
static bool is_taken(const char *path)
{
    struct stat file;

    return stat(path, &file) == 0 && file.st_size > 0;
}

void save_dialog_close(SaveDialog *save_dialog)
{
    buffer_free(&save_dialog->asked_about);
    *save_dialog = (SaveDialog){0};
}

/* The parts of `a+b` may be paths, so the suggested name is built from the names of its layers. */
static void suggest_name(const Show *show, char name[NAME_MAX])
{
    const CatalogEntry *entry = show_entry(show);
    const SceneDef *def = scene_def(show_scene(show));
    const bool is_joined = !entry->path && def->layer_count > 0 && def->emitter_count == 0;
    int length = snprintf(name, NAME_MAX, "%s%s", entry->path ? "" : "my-",
                          is_joined ? def->layers[0].name : entry->name);

    for (size_t i = 1; is_joined && i < def->layer_count; i++)
        if ((size_t)length + strlen(def->layers[i].name) < MOST_NAME_BYTES)
            length +=
                snprintf(name + length, (size_t)(NAME_MAX - length), "-%s", def->layers[i].name);
}

/* The scene's own file is preselected if it is empty, or if the last save went there. */
void save_dialog_begin(SaveDialog *save_dialog, const Show *show)
{
    const CatalogEntry *entry = show_entry(show);
    char name[NAME_MAX];

    save_dialog_close(save_dialog);
    save_dialog->stage = SAVE_NAMING;
    suggest_name(show, name);
    text_field_offer(&save_dialog->name, name);
    if (save_dialog_word(entry) != entry->name) {
        snprintf(save_dialog->file, sizeof save_dialog->file, "%s", entry->path);
        save_dialog->in_place = !is_taken(entry->path) || show_plays_last_save(show);
    }
}

/* Fills `text` with the file to write, and parses it as a check. Parsing can fail if a picture has
 * changed, or if a picture's absolute path is too long. */
static Scene *scene_for_file(const Show *show, const char *path, Buffer *text, Error *error)
{
    return show_text_to_save(show, path, text, error)
               ? catalog_parse(path, text->bytes, text->length, error)
               : NULL;
}

/* The backup's name does not end in .ini, so it is never listed as one of the user's scenes. */
static bool write_named_after(const char *path, const Buffer *contents, char copy[PATH_MAX],
                              Error *error)
{
    snprintf(copy, PATH_MAX, "%s.XXXXXX", path);

    const int descriptor = mkstemp(copy);

    if (descriptor < 0)
        return error_set(error, "%.300s: %s", copy, strerror(errno));
    close(descriptor);
    if (whole_file_save(copy, contents, error))
        return true;
    unlink(copy);
    return false;
}

/* Writes a backup that only the user can read, and returns its path in `copy`. The backup goes in
 * $XDG_STATE_HOME or, if that is not writable, beside the file at `path`. */
static bool write_backup(const char *path, const Buffer *contents, char copy[PATH_MAX],
                         Error *error)
{
    const char *slash = strrchr(path, '/');
    char name[PATH_MAX];
    char in_state[PATH_MAX];

    snprintf(name, sizeof name, "replaced/%.*s", NAME_MAX, slash ? slash + 1 : path);
    return (path_in_state(name, in_state) && path_make_folders(in_state, S_IRWXU, error) &&
            write_named_after(in_state, contents, copy, error)) ||
           write_named_after(path, contents, copy, error) ||
           error_place(error, "Not saved, because the old file could not be backed up");
}

/* The backup's path is also printed at exit, where the user can copy it from the shell's screen. */
static bool keep_copy(Show *show, const char *path, const Buffer *old, Error *notice, Error *error)
{
    char copy[PATH_MAX];
    Error warning;

    if (!write_backup(path, old, copy, error))
        return false;
    error_set(notice, "The old file is backed up as %s", copy);
    error_set(&warning, "your save replaced %s; the old file is backed up as %s", path, copy);
    show_warn_at_end(show, warning.message);
    return true;
}

/* The overrides become part of the scene only after the file has been written. `old` is the content
 * to back up, or NULL. */
static bool write_scene(const char *path, Show *show, const Buffer *old, Error *notice,
                        Error *error)
{
    Buffer text = {0};
    Scene *scene = scene_for_file(show, path, &text, error);
    const bool saved = scene && (!old || keep_copy(show, path, old, notice, error)) &&
                       whole_file_save(path, &text, error) && show_keep_overrides(show, error) &&
                       show_note_save(show, scene, error);

    buffer_free(&text);
    scene_free(scene);
    return saved;
}

/* Classifies the content that a save would replace. `old` is not empty. */
static Replaces classify_replaced(const Show *show, const char *path, const Buffer *old)
{
    const char *own_file = show_entry(show)->path;

    if (!own_file || !path_is_same_file(path, own_file))
        return REPLACES_OTHER_SCENE;
    return strlen(old->bytes) == old->length && show_started_from(show, old->bytes)
               ? REPLACES_OLD_VERSION
               : REPLACES_OUTSIDE_WORK;
}

/* A confirmation is valid only if the file has not changed since the question was asked. */
static bool is_confirmed(const SaveDialog *save_dialog, const Buffer *old)
{
    return save_dialog->stage == SAVE_CONFIRMING &&
           old->length == save_dialog->asked_about.length &&
           memcmp(old->bytes, save_dialog->asked_about.bytes, old->length) == 0;
}

static SaveStage save(SaveDialog *save_dialog, Show *show, Error *notice)
{
    Error *error = &save_dialog->problem;
    char own[PATH_MAX];
    const char *path = save_dialog->in_place ? save_dialog->file : own;
    Buffer old = {0};

    if (!save_dialog->in_place &&
        !(find_own_path(save_dialog->name.text, own, error) && path_make_folders(own, 0777, error)))
        return SAVE_NAMING;
    if (!whole_file_read(path, &old, error)) {
        buffer_free(&old);
        return SAVE_NAMING;
    }

    const bool asks = old.length > 0 && !is_confirmed(save_dialog, &old);

    buffer_free(&save_dialog->asked_about);
    save_dialog->asked_about = old;
    if (asks) {
        save_dialog->replaces = classify_replaced(show, path, &old);
        return SAVE_CONFIRMING;
    }

    const bool copies = old.length > 0 && save_dialog->replaces != REPLACES_OLD_VERSION;

    return write_scene(path, show, copies ? &old : NULL, notice, error) ? SAVE_CLOSED : SAVE_NAMING;
}

void save_dialog_press(SaveDialog *save_dialog, Show *show, uint32_t key, Error *notice)
{
    save_dialog->problem = (Error){""};
    if (save_dialog->stage == SAVE_CONFIRMING)
        save_dialog->stage =
            key == 'y' || key == 'Y' ? save(save_dialog, show, notice) : SAVE_NAMING;
    else if (key == KEYCODE_ENTER)
        save_dialog->stage = save(save_dialog, show, notice);
    else if (key == KEYCODE_ESCAPE)
        save_dialog->stage = SAVE_CLOSED;
    else if (key == KEYCODE_TAB || key == KEYCODE_UP || key == KEYCODE_DOWN)
        save_dialog->in_place = *save_dialog->file && !save_dialog->in_place;
    else if (text_field_press(&save_dialog->name, key))
        save_dialog->in_place = false;
}

/* Returns a writer for the rest of the row. */
static TextWriter draw_choice(const TextWriter *inside, int row, const char *label, bool chosen)
{
    const int col = min_int(LABEL_COLS, inside->box.cols / 2);
    TextWriter writer = writer_within(inside, (Box){0, row, col - 1, 1});

    writer_print(&writer, ROLE_ACCENT, chosen ? "> " : "  ");
    writer_print_cut(&writer, chosen ? ROLE_TEXT : ROLE_QUIET, label, writer.box.cols - writer.col);
    return writer_within(inside, (Box){col, row, inside->box.cols, 1});
}

static void draw_choices(const SaveDialog *save_dialog, const TextWriter *inside)
{
    const bool in_place = save_dialog->in_place;
    TextWriter writer = draw_choice(inside, 0, "A scene of yours:", !in_place);

    if (in_place || save_dialog->stage == SAVE_CONFIRMING)
        writer_print(&writer, in_place ? ROLE_QUIET : ROLE_TEXT, save_dialog->name.text);
    else
        text_field_draw(&save_dialog->name, &writer);
    if (!*save_dialog->file)
        return;
    writer = draw_choice(inside, 1, "Its own file:", in_place);
    writer.col = min_int(0, writer.box.cols - writer_width(save_dialog->file));
    writer_print(&writer, in_place ? ROLE_TEXT : ROLE_QUIET, save_dialog->file);
}

void save_dialog_draw(const SaveDialog *save_dialog, const TextWriter *screen)
{
    static const char *const questions[] = {
        [REPLACES_OLD_VERSION] = "The file contains the previous version. Replace it?",
        [REPLACES_OUTSIDE_WORK] =
            "The file has changed on disk since it was read. Back it up and replace it?",
        [REPLACES_OTHER_SCENE] =
            "You already have a scene of that name. Back it up and replace it?",
    };
    const bool confirming = save_dialog->stage == SAVE_CONFIRMING;
    const int choices = *save_dialog->file ? 2 : 1;
    const char *hint =
        choices > 1 ? "Tab switches, Enter saves, Esc cancels" : "Enter saves, Esc cancels";
    const char *note = confirming ? questions[save_dialog->replaces] : save_dialog->problem.message;
    const int cols = min_int(INSIDE_COLS + PANEL_EXTRA_COLS, screen->box.cols);
    const int rows =
        choices + writer_wrapped_rows(note, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {
        .box = {(screen->box.cols - cols) / 2, (screen->box.rows - rows) / 2, cols, rows},
        .title = "Save as",
        .hint = confirming ? "y replaces, n goes back" : hint,
        .alarming = *note};
    TextWriter writer = panel_draw(screen, &panel);

    draw_choices(save_dialog, &writer);
    writer_move(&writer, 0, choices);
    writer_print_wrapped(&writer, ROLE_TEXT, note);
}
