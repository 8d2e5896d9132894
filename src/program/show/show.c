/* Plays a playlist, scene after scene, with its fades and captions. It knows no terminal. */
#include "show/show.h"

#include "base/maths.h"
#include "os/output.h"

#define FADE_SECONDS 1.2
#define LONGEST_FADE 0.2 /* as a share of a scene's time */
#define TEXT_STANDS 0.8  /* seconds in which an intro has not yet touched its text */
#define TEXT_ALONE 2.6   /* and before the scene starts to show through it */

static bool hand_over_user_sources(const UserSources *user_sources, Player *player, Error *error)
{
    return user_sources->count == 0 ||
           player_set_sources(player, (const Source *const *)user_sources->sources,
                              user_sources->count, error);
}

static Player *open_player(const Show *show, size_t index, Scene *scene, Error *error)
{
    if (!scene)
        return NULL;

    Player *player = player_open(scene, &show->view, show->seed, error);

    if (player && hand_over_user_sources(show->user_sources, player, error))
        return player;
    player_close(player);
    error_place(error, "%s", show->playlist->scenes.entries[index].name);
    return NULL;
}

/* Takes the scene, which is NULL if it could not be had. */
static bool cut_to(Show *show, size_t index, Scene *scene, Error *error)
{
    Player *player = open_player(show, index, scene, error);

    if (!player)
        return false;
    show->undecided &= !show->player;
    player_close(show->player);
    player_set_interrupt(player, show->interrupt, show->interrupt_context);
    show->player = player;
    show->playlist->current = index;
    show->scenes_played++;
    show->seed++;
    show->age = 0;
    show->dark_until = -INFINITY;
    show->edited = false;
    return true;
}

bool show_play(Show *show, size_t index, Error *error)
{
    return cut_to(show, index, playlist_load(show->playlist, index, error), error);
}

bool show_play_edited(Show *show, size_t index, const Scene *edited, Error *error)
{
    if (!cut_to(show, index, scene_copy(edited, error), error))
        return false;
    show->edited = true;
    return true;
}

static void add_warning(Show *show, const Error *error)
{
    if (!string_list_contains(&show->warnings, error->message))
        string_list_add(&show->warnings, "%s", error->message);
}

void show_step(Show *show, int way)
{
    Playlist *playlist = show->playlist;
    size_t index = playlist->current;
    Error error;

    /* Twice round, since a shuffle may come between. */
    for (size_t tried = 0; tried < 2 * playlist->scenes.count; tried++) {
        index = way < 0 ? playlist_before(playlist, index) : playlist_after(playlist, index);
        if (show_play(show, index, &error))
            return;
        add_warning(show, &error);
    }
    show->age = 0;
}

bool show_open(Show *show, Playlist *playlist, UserSources *user_sources, const View *view,
               Error *error)
{
    *show = (Show){.options = playlist->options,
                   .playlist = playlist,
                   .user_sources = user_sources,
                   .view = *view,
                   .controls = player_default_controls(),
                   .speed = playlist->options->speed,
                   .seed = playlist->options->seed,
                   .undecided = playlist->options->scenes.count == 0};
    if (show_play(show, playlist->current, error))
        return true;
    if (show->options->scenes.count == 1)
        return false;
    add_warning(show, error);
    show_step(show, 1);
    return show->player || error_set(error, "none of the scenes can be played");
}

void show_close(Show *show)
{
    for (size_t i = 0; i < show->warnings.count; i++)
        output_warn(show->warnings.items[i]);
    string_list_free(&show->warnings);
    intro_end(&show->intro);
    caption_free(&show->caption);
    player_close(show->player);
}

void show_open_on_text(Show *show, const Source *text)
{
    intro_start(&show->intro, text, &show->view, show->options->seed);
    if (show->intro.player)
        show->dark_until = TEXT_ALONE;
}

void show_set_interrupt(Show *show, Interrupt interrupt, void *context)
{
    show->interrupt = interrupt;
    show->interrupt_context = context;
    player_set_interrupt(show->player, interrupt, context);
}

bool show_set_view(Show *show, const View *view, Error *error)
{
    const bool resized = view->cols != show->view.cols || view->rows != show->view.rows;

    if (!player_set_view(show->player, view, error))
        return false;
    show->view = *view;
    show->caption.ready = false;
    if (show->intro.player) {
        /* A terminal tells its background a moment after the start. */
        const bool standing = !resized && show->intro.age < TEXT_STANDS;

        intro_end(&show->intro);
        if (standing)
            intro_start(&show->intro, show->intro.text, view, show->options->seed);
    }
    return true;
}

void show_take_input(Show *show, double wait_seconds)
{
    UserSources *user_sources = show->user_sources;
    const bool shown = playlist_shows_pictures(player_scene(show->player));
    Error error;

    if (!shown && !show->undecided)
        return;
    user_sources_listen(user_sources, wait_seconds);
    if (user_sources_refresh(user_sources, show->time) &&
        !hand_over_user_sources(user_sources, show->player, &error))
        add_warning(show, &error);
    if (shown || user_sources->count == 0)
        return;

    /* With no scene named, what the user gave decides which one to open on. */
    playlist_turn_to_pictures(show->playlist);
    show->undecided = false;
    show->seed = show->options->seed;
    if (!show_play(show, show->playlist->current, &error))
        add_warning(show, &error);
}

static float brightness(const Show *show)
{
    const double cycle = show->playlist->cycle;
    const double fade = fmin(FADE_SECONDS, LONGEST_FADE * cycle);
    const double risen = (show->age - show->dark_until) / fade;
    const double left = (cycle - show->age) / fade;

    return smooth((float)fmin(fmin(risen, left), 1));
}

static void pass_time(Show *show, double seconds)
{
    const double cycle = show->playlist->cycle;

    show->time += seconds;
    show->age += seconds;
    if (show->held)
        show->age = fmin(show->age, cycle * (1 - LONGEST_FADE));
    if (show->age >= cycle) {
        show_step(show, 1);
        show->dark_until = 0;
    }
    show->controls.brightness = brightness(show);
    player_set_controls(show->player, &show->controls);
}

void show_lose_time(Show *show, double seconds)
{
    show->time += seconds;
    show->age += seconds;
}

void show_advance(Show *show, double seconds)
{
    pass_time(show, seconds);
    player_advance(show->player, seconds * show->speed);
    intro_advance(&show->intro, seconds);
}

void show_draw(Show *show)
{
    player_draw(show->player);
    intro_draw(&show->intro);
}

Grid *show_cells(Show *show)
{
    Grid *frame = player_cells(show->player);

    intro_cover(&show->intro, frame, show->view.background);
    if (!show->intro.player || show->age >= show->dark_until)
        caption_draw(&show->caption, show->options, &show->view, show->time, frame);
    return frame;
}

void show_skip(Show *show, double seconds)
{
    const double cycle = show->playlist->cycle;
    const size_t turns = (size_t)(seconds / cycle) % show->playlist->scenes.count;

    for (size_t i = 0; i < turns; i++)
        show_step(show, 1);
    player_skip(show->player, fmod(seconds, cycle) * show->speed);
}
