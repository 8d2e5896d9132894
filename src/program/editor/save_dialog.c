/* Asks for a name, and saves the scene that is playing as one of the user's own. */
#include "editor/save_dialog.h"

#include "editor/relocate.h"
#include "os/atomic_file.h"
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

void saving_begin(Saving *saving, const Show *show)
{
    const Entry *entry = playlist_entry(show->playlist);

    *saving = (Saving){.stage = SAVING_NAMING, .suggested = true};
    snprintf(saving->name, sizeof saving->name, "%s%s", entry->path ? "" : "my-", entry->name);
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
    Draft draft;

    if (!draft_open(&draft, path, error))
        return false;
    if (draft_write(&draft, text, strlen(text), error))
        return draft_keep(&draft, error);
    draft_discard(&draft);
    return false;
}

static bool write_scene(char *path, const Scene *scene, Error *error)
{
    Buffer text = {0};
    const bool written = make_folders(path, error) && moving_text(scene, path, &text, error) &&
                         would_play(path, text.bytes, error) && write_text(path, text.bytes, error);

    buffer_free(&text);
    return written;
}

static SavingStage save(Saving *saving, Show *show)
{
    char path[PATH_MAX];
    struct stat old;

    if (!find_path(saving->name, path, &saving->problem))
        return SAVING_NAMING;
    if (saving->stage != SAVING_CONFIRMING && lstat(path, &old) == 0)
        return SAVING_CONFIRMING;
    if (!write_scene(path, player_scene(show->player), &saving->problem) ||
        !playlist_adopt(show->playlist, path, &saving->problem))
        return SAVING_NAMING;
    return SAVING_DONE;
}

static void type(Saving *saving, uint32_t key)
{
    size_t length = strlen(saving->name);

    if (key == KEYCODE_BACKSPACE) {
        while (length > 0 && (saving->name[length - 1] & CONTINUATION_MASK) == CONTINUATION)
            length--;
        length -= length > 0;
    } else if (key == ERASE_LINE) {
        length = 0;
    } else if (key >= ' ' && key < KEYCODE_UP) {
        length = saving->suggested ? 0 : length;
        if (length + GLYPH_MAX_BYTES < sizeof saving->name)
            length += glyph_encode(key, saving->name + length);
    }
    saving->name[length] = '\0';
    saving->suggested = false;
    glyph_make_printable(saving->name);
}

void saving_press(Saving *saving, Show *show, uint32_t key)
{
    saving->problem = (Error){""};
    if (saving->stage == SAVING_CONFIRMING)
        saving->stage = key == 'y' || key == 'Y' ? save(saving, show) : SAVING_NAMING;
    else if (key == KEYCODE_ENTER)
        saving->stage = save(saving, show);
    else if (key == KEYCODE_ESCAPE)
        saving->stage = SAVING_NOT;
    else
        type(saving, key);
}

void saving_draw(const Saving *saving, const Pen *screen)
{
    const bool confirming = saving->stage == SAVING_CONFIRMING;
    const char *note =
        confirming ? "You have a scene of that name. Replace it?" : saving->problem.message;
    const int cols = pen_least(INSIDE_COLS + PANEL_EXTRA_COLS, screen->box.cols);
    const int rows = 1 + pen_wrapped_rows(note, cols - PANEL_EXTRA_COLS) + PANEL_EXTRA_ROWS;
    const Panel panel = {
        .box = {(screen->box.cols - cols) / 2, (screen->box.rows - rows) / 2, cols, rows},
        .title = "Save as a scene of your own",
        .hint = confirming ? "y replaces, n does not" : "Enter saves, Esc cancels",
        .alarming = *note};
    Pen pen = panel_draw(screen, &panel);

    pen_write(&pen, TONE_QUIET, "Name: ");
    pen_write(&pen, saving->suggested && !confirming ? TONE_CHOSEN : TONE_TEXT, saving->name);
    if (!confirming)
        pen_write(&pen, TONE_ACCENT, "_");
    pen_move(&pen, 0, 1);
    pen_write_wrapped(&pen, TONE_TEXT, note);
}
