/* Saves the scene as it is on the screen: as one of the user's own, or to its file. */
#include "editor/save_dialog.h"

#include "editor/relocate.h"
#include "os/atomic_file.h"
#include "os/regular_file.h"
#include "os/xdg.h"
#include "show/adjustments.h"
#include "term/event.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { INSIDE_COLS = 54, LABEL_COLS = 20, MOST_NAME_BYTES = 60 };

static bool find_own_path(const char *name, char path[PATH_MAX], Error *error)
{
    char file[NAME_MAX];

    if (!*name || *name == '.' || *name == '-' || strpbrk(name, "/, "))
        return error_set(error, "A name starts with a letter, and has no slash, comma or space.");
    if (strlen(name) > MOST_NAME_BYTES)
        return error_set(error, "Keep the name to %d bytes.", MOST_NAME_BYTES);
    snprintf(file, sizeof file, "scenes/%.*s%s", MOST_NAME_BYTES, name,
             catalog_is_scene_file(name) ? "" : ".ini");
    return xdg_config_path(file, path) ||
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

/* So that writing there could lose something. */
static bool is_taken(const char *path)
{
    struct stat file;

    return lstat(path, &file) == 0 && file.st_size > 0;
}

/* The scene's file is offered first if it is empty, or if the last save went there. */
void save_dialog_begin(SaveDialog *save_dialog, const Show *show)
{
    const CatalogEntry *entry = playlist_entry(show->playlist);
    char name[NAME_MAX + sizeof "my-"];

    *save_dialog = (SaveDialog){.stage = SAVE_NAMING};
    snprintf(name, sizeof name, "%s%s", entry->path ? "" : "my-", entry->name);
    text_field_offer(&save_dialog->name, name);
    if (save_dialog_word(entry) != entry->name) {
        snprintf(save_dialog->file, sizeof save_dialog->file, "%s", entry->path);
        save_dialog->in_place = !is_taken(entry->path) || scene_watch_was_saved(&show->watch);
    }
}

static bool make_folders(char *path, Error *error)
{
    bool made = true;

    for (char *slash = strchr(path + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, 0777) == 0 || errno == EEXIST ||
               error_set(error, "%s: cannot make the folder: %s", path, strerror(errno));
        *slash = '/';
    }
    return made;
}

/* A picture may have changed since it was read, and its full path may pass a limit. */
static bool would_play(const char *path, const char *text, Error *error)
{
    Scene *scene = scene_parse(path, text, strlen(text), error);
    const bool plays = scene != NULL;

    scene_free(scene);
    return plays;
}

static bool write_text(const char *path, const char *text, Error *error)
{
    AtomicFile atomic;

    if (!regular_file_check(path, error) || !atomic_file_open(&atomic, path, error))
        return false;
    if (atomic_file_write(&atomic, text, strlen(text), error))
        return atomic_file_commit(&atomic, error);
    atomic_file_discard(&atomic);
    return false;
}

/* What keys and options have adjusted becomes the scene's own only once it is in the file. */
static bool write_scene(const char *path, Show *show, Error *error)
{
    Scene *scene = adjustments_written(show, error);
    Buffer text = {0};
    const bool written = scene && relocate_text(scene, path, &text, error) &&
                         would_play(path, text.bytes, error) && write_text(path, text.bytes, error);

    buffer_free(&text);
    scene_free(scene);
    return written && adjustments_keep(show, error) && show_note_save(show, path, error);
}

static SaveStage save(SaveDialog *save_dialog, Show *show)
{
    Error *error = &save_dialog->problem;
    char own[PATH_MAX];
    const char *path = save_dialog->in_place ? save_dialog->file : own;

    if (!save_dialog->in_place &&
        !(find_own_path(save_dialog->name.text, own, error) && make_folders(own, error)))
        return SAVE_NAMING;
    if (save_dialog->stage != SAVE_CONFIRMING && is_taken(path))
        return SAVE_CONFIRMING;
    return write_scene(path, show, error) ? SAVE_CLOSED : SAVE_NAMING;
}

void save_dialog_press(SaveDialog *save_dialog, Show *show, uint32_t key)
{
    save_dialog->problem = (Error){""};
    if (save_dialog->stage == SAVE_CONFIRMING)
        save_dialog->stage = key == 'y' || key == 'Y' ? save(save_dialog, show) : SAVE_NAMING;
    else if (key == KEYCODE_ENTER)
        save_dialog->stage = save(save_dialog, show);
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
    const bool confirming = save_dialog->stage == SAVE_CONFIRMING;
    const int choices = *save_dialog->file ? 2 : 1;
    const char *question = save_dialog->in_place ? "The file has the old version. Replace it?"
                                                 : "You have a scene of that name. Replace it?";
    const char *hint =
        choices > 1 ? "Tab switches, Enter saves, Esc cancels" : "Enter saves, Esc cancels";
    const char *note = confirming ? question : save_dialog->problem.message;
    const int cols = min_int(INSIDE_COLS + PANEL_EXTRA_COLS, screen->box.cols);
    const int rows =
        choices + writer_wrapped_rows(note, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {
        .box = {(screen->box.cols - cols) / 2, (screen->box.rows - rows) / 2, cols, rows},
        .title = "Save as",
        .hint = confirming ? "y replaces, n does not" : hint,
        .alarming = *note};
    TextWriter writer = panel_draw(screen, &panel);

    draw_choices(save_dialog, &writer);
    writer_move(&writer, 0, choices);
    writer_print_wrapped(&writer, ROLE_TEXT, note);
}
