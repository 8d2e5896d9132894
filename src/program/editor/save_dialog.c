/* Asks for a name, and saves the scene that is playing as one of the user's own. */
#include "editor/save_dialog.h"

#include "editor/relocate.h"
#include "os/atomic_file.h"
#include "os/regular_file.h"
#include "os/xdg.h"
#include "term/event.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    INSIDE_COLS = 50,
    ERASE_LINE = 21 /* Ctrl-U */,
    CONTINUATION_MASK = 0xc0,
    CONTINUATION = 0x80
};

void save_dialog_begin(SaveDialog *save_dialog, const Show *show)
{
    const CatalogEntry *entry = playlist_entry(show->playlist);

    *save_dialog = (SaveDialog){.stage = SAVE_NAMING, .suggested = true};
    snprintf(save_dialog->name, sizeof save_dialog->name, "%s%s", entry->path ? "" : "my-",
             entry->name);
}

static bool find_path(const char *name, char path[PATH_MAX], Error *error)
{
    char file[NAME_MAX];

    if (!*name || *name == '.' || *name == '-' || strpbrk(name, "/, "))
        return error_set(error, "A name starts with a letter, and has no slash, comma or space.");
    snprintf(file, sizeof file, "scenes/%s%s", name, catalog_is_scene_file(name) ? "" : ".ini");
    return xdg_config_path(file, path) ||
           error_set(error, "Neither HOME nor XDG_CONFIG_HOME is set.");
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

static bool write_scene(char *path, const Scene *scene, Error *error)
{
    Buffer text = {0};
    const bool written = make_folders(path, error) && relocate_text(scene, path, &text, error) &&
                         would_play(path, text.bytes, error) && write_text(path, text.bytes, error);

    buffer_free(&text);
    return written;
}

static SaveStage save(SaveDialog *save_dialog, Show *show)
{
    char path[PATH_MAX];
    struct stat old;

    if (!find_path(save_dialog->name, path, &save_dialog->problem))
        return SAVE_NAMING;
    if (save_dialog->stage != SAVE_CONFIRMING && lstat(path, &old) == 0)
        return SAVE_CONFIRMING;
    if (!write_scene(path, player_scene(show->player), &save_dialog->problem) ||
        !show_note_save(show, path, &save_dialog->problem))
        return SAVE_NAMING;
    return SAVE_CLOSED;
}

static void type(SaveDialog *save_dialog, uint32_t key)
{
    size_t length = strlen(save_dialog->name);

    if (key == KEYCODE_BACKSPACE) {
        while (length > 0 && (save_dialog->name[length - 1] & CONTINUATION_MASK) == CONTINUATION)
            length--;
        length -= length > 0;
    } else if (key == ERASE_LINE) {
        length = 0;
    } else if (key >= ' ' && key < KEYCODE_UP) {
        length = save_dialog->suggested ? 0 : length;
        if (length + GLYPH_MAX_BYTES < sizeof save_dialog->name)
            length += glyph_encode(key, save_dialog->name + length);
    }
    save_dialog->name[length] = '\0';
    save_dialog->suggested = false;
    glyph_make_printable(save_dialog->name);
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
    else
        type(save_dialog, key);
}

void save_dialog_draw(const SaveDialog *save_dialog, const TextWriter *screen)
{
    const bool confirming = save_dialog->stage == SAVE_CONFIRMING;
    const char *note =
        confirming ? "You have a scene of that name. Replace it?" : save_dialog->problem.message;
    const int cols = min_int(INSIDE_COLS + PANEL_EXTRA_COLS, screen->box.cols);
    const int rows = 1 + writer_wrapped_rows(note, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {
        .box = {(screen->box.cols - cols) / 2, (screen->box.rows - rows) / 2, cols, rows},
        .title = "Save as a scene of your own",
        .hint = confirming ? "y replaces, n does not" : "Enter saves, Esc cancels",
        .alarming = *note};
    TextWriter writer = panel_draw(screen, &panel);

    writer_print(&writer, ROLE_QUIET, "Name: ");
    writer_print(&writer, save_dialog->suggested && !confirming ? ROLE_CHOSEN : ROLE_TEXT,
                 save_dialog->name);
    if (!confirming)
        writer_print(&writer, ROLE_ACCENT, "_");
    writer_move(&writer, 0, 1);
    writer_print_wrapped(&writer, ROLE_TEXT, note);
}
