/* Opens and closes a show, switches its scenes, and gives it its view and the user's input. */
#include "show/show_state.h"

#include "os/clock.h"
#include "os/output.h"
#include "os/process.h"
#include "playlist/sets.h"
#include "playlist/source_scenes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ONCE_SECONDS 3.0
#define TEXT_INTACT 0.8 /* seconds for which the intro leaves its text intact */
#define TEXT_ALONE 2.6  /* seconds until the scene starts to fade in behind the intro */

static Player *open_player(const Show *show, size_t index, Scene *scene, const View *view,
                           Error *error)
{
    if (!scene)
        return NULL;

    Player *player = player_open(scene, view, show->seed, error);

    if (player)
        show_set_player_time(show, player, show->time);
    if (player && show->settings.once)
        player_set_mode(player, PLAY_ONCE);
    if (player && user_sources_hand_over(show->user_sources, player, error))
        return player;
    player_close(player);
    error_place(error, "%s", show->playlist->scenes.entries[index].name);
    return NULL;
}

void show_update_notice(Show *show)
{
    const char *const names[SLOT_COUNT] = {show->user_sources->logo_name, "text", "clock",
                                           "message"};
    Error notice = show->scene_notice;

    for (OverlaySlot slot = 0; slot < SLOT_COUNT && !*notice.message; slot++)
        if (*overlay_stack_notice(show->overlays, slot))
            error_set(&notice, "%s: %s", names[slot], overlay_stack_notice(show->overlays, slot));
    if (strcmp(notice.message, show->text_notice.message) == 0)
        return;
    show->events.kinds &= ~(unsigned)SHOW_TEXT_NOTICE;
    show->events.kinds |= *notice.message ? SHOW_TEXT_NOTICE : SHOW_NOTICE_WITHDRAWN;
    if (!*notice.message)
        show->events.withdrawn = show->text_notice;
    show->text_notice = notice;
}

static void check_texts(Show *show)
{
    if (!user_sources_notice(show->user_sources, show_scene(show), &show->view,
                             &show->scene_notice))
        show->scene_notice = (Error){""};
    show_update_notice(show);
}

static void watch_file(Show *show)
{
    const char *path = show_entry(show)->path;

    scene_watch_start(&show->watch, path && show->settings.follows_files ? path : "", clock_now());
    show->watch.layer_count = 0;
    if (show->settings.follows_files)
        scene_watch_layers(&show->watch, show->scene, clock_now());
    show->file_is_broken = false;
    show->retry_due = INFINITY;
}

static void end_waiting(Show *show)
{
    player_close(show->waiting);
    show->waiting = NULL;
}

/* Takes ownership of the scene, which may be NULL. If a preview suspended this scene's player, that
 * player is resumed. */
static Player *player_for(Show *show, size_t index, Scene *scene, const View *view, Error *error)
{
    Player *player = show->waiting;

    if (!scene || !player || index != show->waiting_index)
        return open_player(show, index, scene, view, error);
    if (!player_reload(player, scene, error) || !player_set_view(player, view, error))
        return NULL;
    show->waiting = NULL;
    return player;
}

/* Switches to the scene and takes ownership of it. `scene` is NULL if it failed to load. */
static bool cut_to(Show *show, size_t index, Scene *scene, Error *error)
{
    bool aside[OVERRIDE_LOOKS];

    memcpy(aside, show->looks_set_aside, sizeof aside);
    memset(show->looks_set_aside, 0, sizeof aside);

    const View view = show_with_looks(show, show->view);
    Player *player =
        scene ? player_for(show, index, show_overridden(show, scene, error), &view, error) : NULL;

    if (!player) {
        memcpy(show->looks_set_aside, aside, sizeof aside);
        scene_free(scene);
        return false;
    }
    scene_free(show->scene);
    show->scene = scene;
    show->view = view;
    show->undecided &= !show->player;
    if (show->player)
        player_inherit_alarm(player, show->player);
    if (show->player != show->waiting)
        player_close(show->player);
    process_trim_heap();
    player_set_interrupt(player, show->interrupt, show->interrupt_context);
    show->player = player;
    show->playlist->current = index;
    show->events.kinds |= SHOW_NEW_SCENE;
    show->seed++;
    show->age = 0;
    show->dark_until = -INFINITY;
    show_follow_scene(show);
    watch_file(show);
    check_texts(show);
    return true;
}

bool show_play(Show *show, size_t index, Error *error)
{
    const CatalogEntry *entry = &show->playlist->scenes.entries[index];
    Draft *draft = drafts_find(show->drafts, entry);
    const bool is_unsaved = draft_is_unsaved(draft);
    Scene *as_read = is_unsaved ? scene_copy(draft->as_read, error) : catalog_load(entry, error);

    if (!as_read)
        return false;

    Scene *scene = is_unsaved ? show_refreshed(draft, draft_current(draft), error)
                              : scene_copy(as_read, error);

    /* A preloaded scene already has the --set options. Applying them again could open a file. */
    if (!is_unsaved && !entry->held)
        scene = sets_apply(show->playlist->options, scene);
    if (!cut_to(show, index, scene, error)) {
        scene_free(as_read);
        return false;
    }
    scene_free(show->as_read);
    show->as_read = as_read;
    if (!is_unsaved)
        drafts_remove(&show->drafts, draft);
    return true;
}

bool show_preview(Show *show, size_t index, Error *error)
{
    const bool is_first = !show->waiting;

    if (is_first) {
        show->waiting = show->player;
        show->waiting_index = show->playlist->current;
    }
    if (show_play(show, index, error))
        return true;
    if (is_first)
        show->waiting = NULL;
    return false;
}

bool show_warn_at_end(Show *show, const char *message)
{
    if (string_list_contains(&show->warnings, message))
        return false;
    string_list_add(&show->warnings, "%s", message);
    return true;
}

static void add_warning(Show *show, const Error *error)
{
    if (!show_warn_at_end(show, error->message))
        return;
    if (!(show->events.kinds & SHOW_SKIPPED))
        show->events.skipped = *error;
    show->events.kinds |= SHOW_SKIPPED;
}

void show_step(Show *show, int direction)
{
    Playlist *playlist = show->playlist;
    size_t index = playlist->current;
    Error error;

    /* Goes through the playlist twice, because it may be reshuffled part of the way through. */
    for (size_t tried = 0; tried < 2 * playlist->scenes.count; tried++) {
        index = direction < 0 ? playlist_before(playlist, index) : playlist_after(playlist, index);
        if (show_play(show, index, &error))
            return;
        add_warning(show, &error);
    }
    show->age = 0;
}

/* Returns the time of day at which an offline run starts. The fraction of a second is fixed, so
 * that a still frame shows fully formed digits. */
static double starting_time(const ShowSettings *settings)
{
    return settings->seed_given ? PLAYER_USUAL_TIME
                                : floor(clock_time_of_day()) + fmod(PLAYER_USUAL_TIME, 1);
}

static ShowSettings settings_from(const Options *options)
{
    return (ShowSettings){.is_live = options->mode == MODE_PLAY,
                          .has_command = options->command != NULL,
                          .follows_files = !options->screensaver && !options->kiosk,
                          .once = options->once,
                          .once_seconds = options_seconds(options, ONCE_SECONDS),
                          .fps = options->fps,
                          .speed = options->speed,
                          .seed = options->seed,
                          .seed_given = options->seed_given,
                          .view = options->view,
                          .config_view = options->config_view,
                          .deferred = options->deferred};
}

static OverlayStack *open_overlays(const Options *options, FeedList *feeds, Error *error)
{
    return overlay_stack_open(&(OverlaySettings){.options = &options->overlays,
                                                 .feeds = feeds,
                                                 .is_live = options->mode == MODE_PLAY,
                                                 .is_screensaver = options->screensaver,
                                                 .deferred = options->deferred},
                              error);
}

static bool play_first(Show *show, Error *error)
{
    Playlist *playlist = show->playlist;

    /* Piped text may have been read before the terminal was opened. */
    if (show->undecided && show->user_sources->has_piped)
        playlist_turn_to_pictures(playlist);
    if (show_play(show, playlist->current, error))
        return true;
    if (playlist->named == NAMED_ONE && !show->settings.deferred)
        return false;
    add_warning(show, error);
    show_step(show, 1);
    return show->player || error_set(error, "none of the scenes can be played");
}

/* Warns if --message uses {value} and nothing is followed. Only the command line is checked,
 * because config.ini applies to every kind of run. */
static void warn_of_unfollowed_value(Show *show)
{
    const Options *options = show->playlist->options;

    if (options->overlays.message_given && strstr(options->overlays.message, "{value}") &&
        options->follow.count == 0 && !show_follows(show))
        show_warn_at_end(show, "--message: {value} has no source to read from; add --follow");
}

bool show_open(Show **opened, Playlist *playlist, UserSources *user_sources, FeedList *feeds,
               const View *view, Error *error)
{
    const ShowSettings settings = settings_from(playlist->options);
    const ScenesNamed named = playlist->named;
    Show *show = malloc(sizeof *show);

    *opened = show;
    if (!show)
        return error_out_of_memory(error);
    *show = (Show){.settings = settings,
                   .playlist = playlist,
                   .user_sources = user_sources,
                   .feeds = feeds,
                   .view = *view,
                   .seed = settings.seed,
                   .began_at = starting_time(&settings),
                   .turns_left = named == NAMED_SEVERAL ? playlist->scenes.count - 1 : 0,
                   .undecided = named == NAMED_NONE};
    for (Override which = 0; which < OVERRIDE_COUNT; which++)
        show->overrides[which] = override_defs[which].none;
    show->overlays = open_overlays(playlist->options, feeds, error);
    if (!show->overlays || !play_first(show, error))
        return false;
    warn_of_unfollowed_value(show);
    return true;
}

void show_drop_drafts(Show *show)
{
    while (show->drafts)
        drafts_remove(&show->drafts, show->drafts);
}

/* Warns about unsaved changes, unless the draft has since been saved or deleted. */
static void report_draft(Show *show, const Draft *draft)
{
    Error warning;

    if (*draft->write_error.message)
        error_set(&warning,
                  "your changes to %s were not saved, and a draft could not be written: %s",
                  draft_name(draft), draft->write_error.message);
    else if (access(draft->file.path, F_OK) == 0)
        error_set(&warning,
                  "your changes to %s were not saved; to restore them, play the scene and press e. "
                  "The draft is %s",
                  draft_name(draft), draft->file.path);
    else
        return;
    show_warn_at_end(show, warning.message);
}

void show_close(Show *show)
{
    if (!show)
        return;
    while (show->drafts)
        drafts_set_aside(&show->drafts, show->drafts, &show->set_aside);
    while (show->set_aside) {
        report_draft(show, show->set_aside);
        drafts_remove(&show->set_aside, show->set_aside);
    }
    show_keep_feed_warnings(show);
    for (size_t i = 0; i < show->warnings.count; i++)
        if (!deferred_errors_add(show->settings.deferred, EXIT_STATUS_OK, show->warnings.items[i]))
            output_warn(show->warnings.items[i]);
    string_list_free(&show->warnings);
    intro_end(&show->intro);
    overlay_stack_close(show->overlays);
    player_close(show->player);
    end_waiting(show);
    scene_watch_free(&show->watch);
    scene_free(show->scene);
    scene_free(show->as_read);
    free(show);
}

Player *show_player(const Show *show)
{
    return show->player;
}

const Scene *show_scene(const Show *show)
{
    return show->scene;
}

const Playlist *show_playlist(const Show *show)
{
    return show->playlist;
}

const CatalogEntry *show_entry(const Show *show)
{
    return playlist_entry(show->playlist);
}

const UserSources *show_user_sources(const Show *show)
{
    return show->user_sources;
}

const View *show_view(const Show *show)
{
    return &show->view;
}

double show_time(const Show *show)
{
    return show->time;
}

const char *show_text_notice(const Show *show)
{
    return show->text_notice.message;
}

void show_hold(Show *show, bool held)
{
    show->held = held;
    end_waiting(show);
}

ShowEvents show_take_events(Show *show)
{
    const ShowEvents events = show->events;

    show->events.kinds = 0;
    return events;
}

void show_open_on_text(Show *show, const Source *text)
{
    intro_start(&show->intro, text, show->player, show->settings.seed);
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
    const View shown = show_with_looks(show, *view);

    if (!player_set_view(show->player, &shown, error))
        return false;
    show->view = shown;
    if (resized)
        check_texts(show);
    if (show->intro.player) {
        /* The terminal reports its background colour shortly after the start. That changes the
         * view, so an intro that has not begun to move is restarted instead of ended. */
        const bool standing = !resized && show->intro.age < TEXT_INTACT;

        intro_end(&show->intro);
        if (standing)
            intro_start(&show->intro, show->intro.text, show->player, show->settings.seed);
    }
    return true;
}

static bool shows_piped_text(const Show *show)
{
    return show->settings.once || show->user_sources->has_piped
               ? source_is_main_picture(show_scene(show))
               : source_is_expected(show_scene(show));
}

bool show_awaits_input(const Show *show)
{
    const PipedText *piped = &show->user_sources->piped;

    return (piped->listening || piped->taken < piped->input.length) &&
           (show->undecided || shows_piped_text(show));
}

void show_take_input(Show *show, double wait_seconds)
{
    UserSources *user_sources = show->user_sources;
    const bool had_problem = user_sources->piped.problem != NULL;
    const bool shown = shows_piped_text(show);
    Error error;

    overlay_stack_listen(show->overlays, wait_seconds);
    if (!shown && !show->undecided)
        return;
    if (user_sources_refresh(user_sources, wait_seconds, show->time)) {
        if (!user_sources_hand_over(user_sources, show->player, &error))
            add_warning(show, &error);
        user_sources_keep_legible(user_sources, show->player);
        if (show->settings.once && show->settings.is_live) /* the rest is printed afterwards */
            user_sources->piped.listening = false;
        check_texts(show);
        end_waiting(show); /* that player still has the old text */
    }
    if (user_sources->piped.problem && !had_problem)
        show->events.kinds |= SHOW_INPUT_ERROR;
    if (shown || user_sources->count == 0)
        return;

    /* No scene was named, so switch to a scene that can show the user's text or picture. */
    playlist_turn_to_pictures(show->playlist);
    show->undecided = false;
    show->seed = show->settings.seed;
    if (!show_play(show, show->playlist->current, &error))
        add_warning(show, &error);
}
