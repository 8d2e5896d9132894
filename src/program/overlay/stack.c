/* Keeps the content of each overlay up to date, and draws the overlays in front of the scene. */
#include "overlay/stack.h"

#include "overlay/message.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct OverlayStack {
    OverlaySettings settings;
    Message message;
    LiveText live;
    char clock[OPTIONS_MAX_CLOCK_BYTES + 1]; /* the formatted time */
    time_t formatted;                        /* the time that `clock` shows */
    time_t began;                            /* the time at which a recording's clock starts */

    OverlayLayout layout;
    View view;   /* the view that the layout was computed for */
    Box picture; /* the scene's picture when the layout was computed */
    double time; /* the time of the last frame */
};

static bool open_live_text(OverlayStack *stack, Error *error)
{
    if (isatty(STDIN_FILENO) || fcntl(STDIN_FILENO, F_GETFD) < 0)
        return error_set(error,
                         "--message -: standard input is %s; pipe something in, as in "
                         "'vmstat 1 | cinders --message -'",
                         isatty(STDIN_FILENO) ? "the terminal" : "closed");
    stack->layout.live = &stack->live;
    return live_text_open(&stack->live, STDIN_FILENO, error);
}

static bool open_message(OverlayStack *stack, Error *error)
{
    const OverlaySettings *settings = &stack->settings;
    const OverlayOptions *options = settings->options;

    return message_open(&stack->message, options->message, settings->feeds, error) ||
           deferred_errors_add(settings->deferred,
                               options->message_given ? EXIT_STATUS_FAILED : EXIT_STATUS_OK,
                               error->message);
}

OverlayStack *overlay_stack_open(const OverlaySettings *settings, Error *error)
{
    const OverlayOptions *options = settings->options;
    OverlayStack *stack = calloc(1, sizeof *stack);

    if (!stack) {
        error_out_of_memory(error);
        return NULL;
    }

    OverlayLayout *layout = &stack->layout;

    stack->settings = *settings;
    layout->places[SLOT_LOGO] = layout->places[SLOT_PICTURE] = options->places[OVERLAY_LOGO];
    layout->places[SLOT_CLOCK] = options->places[OVERLAY_CLOCK];
    layout->places[SLOT_MESSAGE] = options->places[OVERLAY_MESSAGE];
    layout->layers[SLOT_CLOCK].is_plain = true;
    layout->layers[SLOT_MESSAGE].is_plain =
        !options->message_is_live && !strchr(options->message, '\033');
    if (options->message_is_live ? open_live_text(stack, error) : open_message(stack, error))
        return stack;
    overlay_stack_close(stack);
    return NULL;
}

void overlay_stack_close(OverlayStack *stack)
{
    if (!stack)
        return;
    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++)
        overlay_layer_close(&stack->layout.layers[slot]);
    message_close(&stack->message);
    live_text_close(&stack->live);
    free(stack);
}

void overlay_stack_listen(OverlayStack *stack, double seconds)
{
    live_text_listen(&stack->live, seconds);
}

/* In a recording, the clock follows the recording's simulated time. */
static time_t clock_time(OverlayStack *stack, const OverlayFrame *frame)
{
    if (!stack->began)
        stack->began = time(NULL) - (time_t)frame->time;
    return stack->settings.is_live ? time(NULL) : stack->began + (time_t)frame->time;
}

/* Returns true if the clock's text has changed. */
static bool read_clock(OverlayStack *stack, const OverlayFrame *frame)
{
    const char *format = stack->settings.options->clock;
    char text[sizeof stack->clock];
    struct tm local;

    if (!*format)
        return false;

    const time_t now = clock_time(stack, frame);

    if (now == stack->formatted)
        return false;
    stack->formatted = now;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* strftime has no variadic arguments */
    if (!localtime_r(&now, &local) || !strftime(text, sizeof text, format, &local))
        text[0] = '\0';
#pragma GCC diagnostic pop
    if (strcmp(text, stack->clock) == 0)
        return false;
    memcpy(stack->clock, text, sizeof text);
    return true;
}

/* Returns true if the content of any overlay has changed. */
static bool update_sources(OverlayStack *stack, const OverlayFrame *frame)
{
    OverlayLayer *layers = stack->layout.layers;
    const bool ticked = read_clock(stack, frame);
    const bool rewritten = message_update(&stack->message, frame->time);
    const bool arrived = live_text_update(&stack->live, frame->time);
    const bool swapped =
        frame->logo != layers[SLOT_LOGO].source || frame->picture != layers[SLOT_PICTURE].source;
    Error ignored; /* if memory runs out, the overlay is hidden until it next changes */

    if (ticked)
        overlay_layer_take(&layers[SLOT_CLOCK], source_from_message(stack->clock, &ignored));
    if (rewritten)
        overlay_layer_take(&layers[SLOT_MESSAGE],
                           source_from_message(stack->message.text.bytes, &ignored));
    overlay_layer_borrow(&layers[SLOT_LOGO], frame->logo);
    overlay_layer_borrow(&layers[SLOT_PICTURE], frame->picture);
    return ticked || rewritten || arrived || swapped;
}

/* Whether the overlays without a fixed place drift. A logo or live text drifts only in a
 * screensaver. The other overlays share its column, so they stay still when it does. */
static bool unplaced_drift(const OverlayStack *stack, const OverlayFrame *frame)
{
    const ScreenAnchor *places = stack->layout.places;
    const bool has_logo = (frame->logo && !stack->layout.logo_replaces_picture) || frame->picture;

    return stack->settings.is_screensaver ||
           !((has_logo && places[SLOT_LOGO] == ANCHOR_AUTO) ||
             (stack->layout.live && places[SLOT_MESSAGE] == ANCHOR_AUTO));
}

static void arrange(OverlayStack *stack, const Player *scene, const OverlayFrame *frame)
{
    const OverlayOptions *options = stack->settings.options;
    const bool changed = update_sources(stack, frame);
    View view = *player_view(scene);

    if (!changed && !frame->logo && !frame->picture && !*options->clock && !*options->message)
        return;

    const Box picture = overlay_picture_box(scene);
    const LabelBoxes labels = overlay_label_boxes(scene);
    const bool replaces_picture = frame->logo && frame->scene_has_logo;

    view.glyphs = player_glyphs(scene);
    if (!changed && view_equal(&view, &stack->view) &&
        replaces_picture == stack->layout.logo_replaces_picture &&
        memcmp(&labels, &stack->layout.labels, sizeof labels) == 0 &&
        memcmp(&picture, &stack->picture, sizeof picture) == 0)
        return;
    stack->view = view;
    stack->picture = picture;
    stack->layout.labels = labels;
    stack->layout.logo_replaces_picture = replaces_picture;
    stack->layout.drifts = unplaced_drift(stack, frame);
    overlay_layout_arrange(&stack->layout, &view, picture);
}

const char *overlay_stack_notice(const OverlayStack *stack, OverlaySlot slot)
{
    const OverlayLayer *layer = &stack->layout.layers[slot];
    const bool scrolls = slot == SLOT_MESSAGE && stack->layout.live;

    return layer->source && !scrolls ? layer->notice.message : "";
}

bool overlay_stack_is_still(const OverlayStack *stack)
{
    const OverlayOptions *options = stack->settings.options;

    return !*options->clock && !options->message_is_live && !stack->message.has_values &&
           stack->layout.drifting.cols == 0;
}

Grid *overlay_stack_cells(OverlayStack *stack, Player *scene, const OverlayFrame *frame)
{
    Overlay placed[SLOT_COUNT];
    Overlay shown[1 + SLOT_COUNT] = {{frame->intro, .alpha = 1}};
    size_t count = frame->intro != NULL;

    arrange(stack, scene, frame);
    overlay_layout_place(&stack->layout, frame->time - stack->time, placed);
    stack->time = frame->time;
    for (OverlaySlot slot = 0; slot < SLOT_COUNT; slot++) {
        placed[slot].alpha = frame->alpha * (slot == SLOT_LOGO ? frame->logo_alpha : 1);
        if (placed[slot].player && placed[slot].alpha > 0)
            shown[count++] = placed[slot];
    }
    return player_cells_under(scene, shown, count);
}
