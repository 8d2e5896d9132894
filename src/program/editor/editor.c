/* The panel that nudges a scene's numbers while it plays: what its keys do. */
#include "editor/editor.h"

#include "base/maths.h"
#include "term/event.h"

#include <string.h>

enum { LARGE_NUDGE = 10 };

bool editor_open(Editor *editor, const Show *show, Error *error)
{
    const Scene *scene = player_scene(show->player);

    if (!knobs_list(&editor->knobs, scene, error) || !knobs_list(&editor->original, scene, error))
        return false;
    if (editor->knobs.count == 0)
        return error_set(error, "this scene has no numbers");

    /* An emitter's numbers show more than the scene's, which come first. */
    for (size_t i = editor->knobs.count; i-- > 0;)
        if (editor->knobs.knobs[i].in_file && strcmp(editor->knobs.knobs[i].kind, "emitter") == 0)
            editor->chosen = i;
    return true;
}

void editor_close(Editor *editor)
{
    knobs_free(&editor->knobs);
    knobs_free(&editor->original);
    *editor = (Editor){0};
}

static void relist(Editor *editor, const Scene *scene)
{
    Knobs fresh = {0};

    if (!knobs_list(&fresh, scene, &editor->problem))
        return;

    const size_t same = knobs_find(&fresh, &editor->knobs.knobs[editor->chosen]);

    editor->chosen = same < fresh.count ? same : smaller(editor->chosen, fresh.count - 1);
    knobs_free(&editor->knobs);
    editor->knobs = fresh;
}

void editor_reload(Editor *editor, const Show *show)
{
    const Scene *scene = player_scene(show->player);

    relist(editor, scene);
    knobs_free(&editor->original);
    knobs_list(&editor->original, scene, &editor->problem);
}

/* Frees the assignment. */
static void assign(Editor *editor, Show *show, Buffer *assignment)
{
    if (assignment->failed)
        error_out_of_memory(&editor->problem);
    else if (show_edit(show, assignment->bytes, &editor->problem))
        relist(editor, player_scene(show->player));
    buffer_free(assignment);
}

static void nudge(Editor *editor, Show *show, int steps)
{
    Buffer assignment = {0};

    knob_nudge(&editor->knobs.knobs[editor->chosen], steps, &assignment);
    assign(editor, show, &assignment);
}

static void undo(Editor *editor, Show *show)
{
    const size_t index = knobs_find(&editor->original, &editor->knobs.knobs[editor->chosen]);
    Buffer assignment = {0};

    if (index == editor->original.count)
        return;

    const Knob *knob = &editor->original.knobs[index];

    buffer_format(&assignment, "%s.%s=%s", knob->section, knob->key, knob->value);
    assign(editor, show, &assignment);
}

static size_t beside(const Editor *editor, size_t index, int way)
{
    return (index + (way > 0 ? 1 : editor->knobs.count - 1)) % editor->knobs.count;
}

/* The first knob of the next section; going back, of this section or the one before. */
static size_t section_start(const Editor *editor, int way)
{
    const Knob *knobs = editor->knobs.knobs;
    size_t index = beside(editor, editor->chosen, way);

    while (index > 0 && strcmp(knobs[index].section, knobs[index - 1].section) == 0)
        index = beside(editor, index, way);
    return index;
}

static bool move(Editor *editor, uint32_t key)
{
    if (key == KEYCODE_DOWN || key == 'j')
        editor->chosen = beside(editor, editor->chosen, 1);
    else if (key == KEYCODE_UP || key == 'k')
        editor->chosen = beside(editor, editor->chosen, -1);
    else if (key == KEYCODE_PAGE_DOWN || key == KEYCODE_TAB)
        editor->chosen = section_start(editor, 1);
    else if (key == KEYCODE_PAGE_UP)
        editor->chosen = section_start(editor, -1);
    else if (key == KEYCODE_HOME)
        editor->chosen = 0;
    else if (key == KEYCODE_END)
        editor->chosen = editor->knobs.count - 1;
    else
        return false;
    return true;
}

static bool change(Editor *editor, Show *show, uint32_t key)
{
    if (key == KEYCODE_RIGHT || key == 'l' || key == '+' || key == '=')
        nudge(editor, show, 1);
    else if (key == KEYCODE_LEFT || key == 'h' || key == '-')
        nudge(editor, show, -1);
    else if (key == '>' || key == 'L')
        nudge(editor, show, LARGE_NUDGE);
    else if (key == '<' || key == 'H')
        nudge(editor, show, -LARGE_NUDGE);
    else if (key == 'u')
        undo(editor, show);
    else
        return false;
    return true;
}

PanelReply editor_press(Editor *editor, Show *show, uint32_t key)
{
    editor->problem = (Error){""};
    if (editor->save_dialog.stage != SAVE_CLOSED)
        save_dialog_press(&editor->save_dialog, show, key);
    else if (key == 's')
        save_dialog_begin(&editor->save_dialog, show);
    else if (!move(editor, key) && !change(editor, show, key))
        return PANEL_IGNORED;
    return PANEL_USED;
}
