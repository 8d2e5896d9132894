/* A Show plays a playlist, scene after scene, with fades and overlays. It does not use the
 * terminal, so live and offline runs share it.
 *
 * Only the Show gives scenes to its player. The caller learns about changes from
 * show_take_events. */
#pragma once

#include "command/outcome.h"
#include "follow/feed_list.h"
#include "player/player.h"
#include "playlist/playlist.h"
#include "show/drafts.h"
#include "show/user_sources.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    SHOW_NEW_SCENE = 1 << 0,
    SHOW_SKIPPED = 1 << 1,  /* a scene could not be played; reported once for each error */
    SHOW_RELOADED = 1 << 2, /* the scene's file was saved and has been reloaded */
    SHOW_FILE_ERROR = 1 << 3,
    SHOW_SAVED = 1 << 4, /* the editor saved the scene */
    SHOW_PLAYLIST_CHANGED = 1 << 5,
    SHOW_INPUT_ERROR = 1 << 6, /* the piped input is not text */
    SHOW_TEXT_NOTICE = 1 << 7,
    SHOW_CHANGES_SET_ASIDE = 1 << 8, /* a reload replaced unsaved changes */
    SHOW_FILE_UNCHANGED = 1 << 9,    /* the file was saved unchanged; unsaved edits remain */
    SHOW_LAYER_ADDED = 1 << 10,
    SHOW_NOTICE_WITHDRAWN = 1 << 11, /* the notice about a text has stopped applying */
} ShowEventKind;

typedef struct {
    unsigned kinds;            /* a set of ShowEventKind bits */
    Error skipped, file_error; /* each is valid only if its bit is set in `kinds` */
    Error withdrawn;
} ShowEvents;

/* The keys of [scene] that can be overridden in every scene. Each override is stored as a
 * number. */
typedef enum {
    OVERRIDE_GLYPHS,     /* a GlyphSet */
    OVERRIDE_PALETTE,    /* an index of named_palettes; their count means the scene's palette */
    OVERRIDE_BACKGROUND, /* set only by an option */
    OVERRIDE_LOOKS,      /* the "looks" above are stored in the view */
    OVERRIDE_AMOUNT = OVERRIDE_LOOKS, /* multiplies the scene's amount */
    OVERRIDE_WIND,                    /* is added to the scene's wind */
    OVERRIDE_UPSIDE_DOWN,             /* 1 inverts the scene's setting */
    OVERRIDE_SPEED,                   /* multiplies the scene's speed */
    OVERRIDE_TRAIL,                   /* seconds, up to INFINITY */
    OVERRIDE_COUNT
} Override;

typedef struct {
    const char *key;
    double none; /* the value that means "not overridden" */
} OverrideDef;

extern const OverrideDef override_defs[OVERRIDE_COUNT];

/* Returns a copy of the scene in which the options typed on the command line have become keys of
 * [scene], for --dump. Warns about a value that its key cannot hold. */
Scene *show_scene_with_options(const Options *options, const Scene *own, Error *error);

typedef struct Show Show;

/* Starts the playlist's current scene, or the next scene that can be played. Call show_close even
 * on failure. show_close also reports the warnings. */
bool show_open(Show **opened, Playlist *playlist, UserSources *user_sources, FeedList *feeds,
               const View *view, Error *error);
void show_close(Show *show);

/* The player is replaced at each change of scene. */
Player *show_player(const Show *show);
const Scene *show_scene(const Show *show); /* without the overrides */
const Playlist *show_playlist(const Show *show);
const CatalogEntry *show_entry(const Show *show);
const UserSources *show_user_sources(const Show *show);
const View *show_view(const Show *show);

/* Seconds since the show began. The playing speed does not affect this. */
double show_time(const Show *show);

/* If one of the user's texts cannot be shown in full, returns "WHICH: REASON". Otherwise returns
 * "". For overlays, show_cells updates this notice. */
const char *show_text_notice(const Show *show);

/* Stores a warning for show_close to report. Returns false if that warning is already stored. */
bool show_warn_at_end(Show *show, const char *message);

/* While the show is held, the playlist does not advance. The show is held while a panel is open. */
void show_hold(Show *show, bool held);

/* An override persists from scene to scene. If setting it fails, it keeps its old value. */
double show_override(const Show *show, Override which);
bool show_is_overridden(const Show *show, Override which);
bool show_set_override(Show *show, Override which, double value, Error *error);

/* Returns a copy of the playing scene with the overrides written into it. The glyphs, palette and
 * background from config.ini are left out, because they are the user's preference for every
 * scene. */
Scene *show_scene_as_seen(const Show *show, Error *error);

/* Writes the overrides from keys and options into the scene, as a change that can be undone. */
bool show_keep_overrides(Show *show, Error *error);

/* Removes any override, from a key, an option or config.ini, that would hide a change to this key
 * of [scene]. */
bool show_stop_overriding(Show *show, const char *key, Error *error);

/* Returns the events since the last call. */
ShowEvents show_take_events(Show *show);

/* Starts the intro: shows the text, then breaks it up while the scene fades in. */
void show_open_on_text(Show *show, const Source *text);
void show_set_interrupt(Show *show, Interrupt interrupt, void *context);

/* The glyphs, palette and background of `view` are replaced by those of the options and
 * overrides. */
bool show_set_view(Show *show, const View *view, Error *error);

/* Switches to a scene of the playlist, including its unsaved changes. On failure, the old scene
 * keeps playing. */
bool show_play(Show *show, size_t index, Error *error);

/* Like show_play, for a scene other than the playing one. The first preview suspends the playing
 * scene until the next call of show_hold. Switching back before then resumes that scene. */
bool show_preview(Show *show, size_t index, Error *error);

/* Switches to the next playable scene, or to the previous one if `direction` is negative. */
void show_step(Show *show, int direction);

/* Applies an edited version of the scene and takes ownership of it. `scene` is NULL if the edit
 * failed. Consecutive changes with the same `subject` are undone together. On failure, the scene
 * keeps playing unchanged. */
bool show_change(Show *show, Scene *scene, const char *subject, Error *error);
bool show_undo(Show *show, Error *error);

/* Returns the playing scene with `front` added as a layer. An unedited built-in scene becomes a
 * layer too, as in `a+b`, so that saving does not copy its text. */
Scene *show_with_layer(const Show *show, const CatalogEntry *front, Error *error);

/* Adds a scene of the playlist as a layer in front of the playing scene. This can be undone. */
bool show_add_layer(Show *show, size_t index, Error *error);

/* Applies the text of a draft that was found on disk. On success, takes ownership of `file`. */
bool show_restore(Show *show, DraftFile *file, const Buffer *text, Error *error);

/* Whether the playing scene was loaded from exactly this text, ignoring later edits. */
bool show_started_from(const Show *show, const char *text);

/* Returns the draft of the playing scene, or NULL if the scene has not been edited. */
Draft *show_draft(const Show *show);

/* Returns the first draft of any scene that has unsaved changes, or NULL. */
const Draft *show_unsaved(const Show *show);

/* The scene as it was read from its file, before any --set or edit. */
const Scene *show_as_read(const Show *show);

/* Fills the empty buffer with the text to save at `path`, including the overrides. */
bool show_text_to_save(const Show *show, const char *path, Buffer *text, Error *error);

/* Whether the file that is playing is the one that the editor last wrote. */
bool show_plays_last_save(const Show *show);

/* Discards all drafts. Otherwise show_close leaves unsaved drafts on disk and reports their
 * paths. */
void show_drop_drafts(Show *show);

/* Records that the scene was saved as `written`, whose file replaces the scene in the playlist. */
bool show_note_save(Show *show, const Scene *written, Error *error);

/* Reloads the scene if its file, or a layer's file, has been saved. */
void show_follow_file(Show *show, double now);

/* The time when show_follow_file next has to be called; INFINITY if no file is watched. */
double show_file_due(const Show *show);

/* Reads piped text, and passes it to the scene if the scene shows text. */
void show_take_input(Show *show, double wait_seconds);

/* Whether the scene that is playing follows any source. */
bool show_follows(const Show *show);

/* Gives the player the levels and beats of the next `seconds`. show_advance calls this itself. */
void show_take_feed(Show *show, double seconds);

/* Like show_take_feed, but discards the beats. */
void show_pass_feed(Show *show, double seconds);

/* If the last read of the feed raised an alarm, triggers the scene's alarm action and returns
 * true. */
bool show_take_alarm(Show *show);

/* Reads a finite input to its end, without playing the scene. */
void show_skip_input(Show *show);

/* Whether the scene that is playing has an action for this outcome. */
bool show_answers(const Show *show, Outcome outcome);

/* Triggers the scene's action for the outcome, after which the show ends. Only the first outcome
 * counts. */
void show_conclude(Show *show, Outcome outcome);
bool show_is_concluding(const Show *show);

/* Whether the feed has failed. If so, `error`, which may be NULL, gets the reason. */
bool show_has_failed(const Show *show, Error *error);

/* Advances the playlist's clock by time that a slow scene had to skip simulating. */
void show_lose_time(Show *show, double seconds);

/* The frame rate that the scene needs at its current speed; INFINITY if it has no upper limit. */
double show_needed_fps(const Show *show);

/* Like player_standstill, but in real seconds instead of simulated seconds. */
double show_standstill(const Show *show);

/* To make a frame, call these three in order, as with a Player. */
void show_advance(Show *show, double seconds);
void show_draw(Show *show);
Grid *show_cells(Show *show);

/* Appends the lines of a frame that shows only the user's texts and pictures, without the scene.
 * `left_out`, which may be NULL, is omitted too. */
void show_lines_without_scene(Show *show, const Source *left_out, Buffer *lines);

/* Whether the show has ended: the feed failed, an outcome has been shown, or under --once the last
 * scene has finished or used up its time. */
bool show_is_over(const Show *show);

/* Under --once, skips to the end of the scene, if the scene has an end. */
void show_skip_to_finish(Show *show);

/* Skips to the frame at `seconds`, for a still frame. */
void show_skip(Show *show, double seconds);
