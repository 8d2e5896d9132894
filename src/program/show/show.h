/* Plays a playlist, scene after scene, with its fades and overlays. It knows no terminal.
 *
 * It alone gives its player a scene, and show_take_events tells its caller what came of that. */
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
    SHOW_SKIPPED = 1 << 1,  /* a scene that cannot be played, for the first time */
    SHOW_RELOADED = 1 << 2, /* its file was saved */
    SHOW_FILE_FAULT = 1 << 3,
    SHOW_SAVED = 1 << 4, /* by the editor */
    SHOW_PLAYLIST_CHANGED = 1 << 5,
    SHOW_INPUT_FAULT = 1 << 6, /* what is piped in is no text */
    SHOW_TEXT_NOTICE = 1 << 7,
    SHOW_CHANGES_SET_ASIDE = 1 << 8, /* unsaved ones, for the file that was reloaded */
    SHOW_FILE_UNCHANGED = 1 << 9,    /* it was touched, or put back; unsaved changes play on */
    SHOW_LAYER_ADDED = 1 << 10,
    SHOW_NOTICE_WITHDRAWN = 1 << 11, /* the one about a text no longer holds */
} ShowEventKind;

typedef struct {
    unsigned kinds;            /* of ShowEventKind */
    Error skipped, file_fault; /* each is set only with its kind */
    Error withdrawn;
} ShowEvents;

/* The keys of [scene] that are overridden in every scene, and what each one's number means. */
typedef enum {
    OVERRIDE_GLYPHS,                  /* a GlyphSet */
    OVERRIDE_PALETTE,                 /* the index of a named one; their count is the scene's own */
    OVERRIDE_BACKGROUND,              /* only an option chooses it */
    OVERRIDE_LOOKS,                   /* those above belong to the view */
    OVERRIDE_AMOUNT = OVERRIDE_LOOKS, /* multiplies the scene's */
    OVERRIDE_WIND,                    /* is added to the scene's */
    OVERRIDE_UPSIDE_DOWN,             /* 1 turns the scene's over */
    OVERRIDE_SPEED,                   /* multiplies the scene's */
    OVERRIDE_TRAIL,                   /* seconds, up to INFINITY */
    OVERRIDE_COUNT
} Override;

typedef struct {
    const char *key;
    double none; /* the value that leaves it to the options and the scene */
} OverrideDef;

extern const OverrideDef override_defs[OVERRIDE_COUNT];

typedef struct Show Show;

/* Opens on the playlist's current scene, or the first after it that plays. Call show_close even
 * if it fails; that also reports the warnings. */
bool show_open(Show **opened, Playlist *playlist, UserSources *user_sources, FeedList *feeds,
               const View *view, Error *error);
void show_close(Show *show);

/* The player is another after each change of scene. */
Player *show_player(const Show *show);
const Scene *show_scene(const Show *show); /* without the overrides */
const Playlist *show_playlist(const Show *show);
const CatalogEntry *show_entry(const Show *show);
const UserSources *show_user_sources(const Show *show);
const View *show_view(const Show *show);

/* Seconds since it began, at any speed. */
double show_time(const Show *show);

/* Which text of the user's is not shown as it is, and after ": " why; or empty. One that stands in
 * front is judged by show_cells. */
const char *show_text_notice(const Show *show);

/* Keeps a message to be told once, when the show is closed. False if it has that one already. */
bool show_warn_at_end(Show *show, const char *message);

/* While it is held the playlist waits, as it should behind a panel. */
void show_hold(Show *show, bool held);

/* An override lasts from scene to scene. If setting it fails, it stays as it was. */
double show_override(const Show *show, Override which);
bool show_is_overridden(const Show *show, Override which);
bool show_set_override(Show *show, Override which, double value, Error *error);

/* The scene that is playing, written so that it looks the same by itself. The glyphs, palette and
 * background of config.ini are left out, since they are how this user plays every scene. */
Scene *show_scene_as_seen(const Show *show, Error *error);

/* Makes what keys and options override part of the scene, as a change that can be undone. */
bool show_keep_overrides(Show *show, Error *error);

/* Sees to it that no key, option or line of config.ini hides a change to this key of [scene]. */
bool show_make_way(Show *show, const char *key, Error *error);

/* What has happened since the last call. */
ShowEvents show_take_events(Show *show);

/* Lets the text stand, then takes it away while the scene fades in. */
void show_open_on_text(Show *show, const Source *text);
void show_set_interrupt(Show *show, Interrupt interrupt, void *context);

/* The glyphs, palette and background stay those of the options and the overrides. */
bool show_set_view(Show *show, const View *view, Error *error);

/* Cuts to a scene of the playlist, with any unsaved changes that it has. If that fails, the old one
 * plays on. */
bool show_play(Show *show, size_t index, Error *error);

/* Likewise, for another scene than the one that is playing. That one waits, unless another does
 * already, until show_hold is next called. A cut back to it goes on where it was. */
bool show_preview(Show *show, size_t index, Error *error);

/* Cuts to the next scene that plays, or with a negative `way` the one before. */
void show_step(Show *show, int way);

/* Goes on with an edited version of the scene, and takes that; it is NULL if the edit has failed.
 * Changes in a row to one subject are undone together. If it fails, the scene plays on as it was.
 */
bool show_change(Show *show, Scene *scene, const char *subject, Error *error);
bool show_undo(Show *show, Error *error);

/* The scene that is playing, with another in front. A built-in one that has not been changed
 * becomes a layer too, as in `a+b`, so that a save does not copy it. */
Scene *show_with_layer(const Show *show, const CatalogEntry *front, Error *error);

/* Adds a scene of the playlist in front of the one that is playing, as a change. */
bool show_add_layer(Show *show, size_t index, Error *error);

/* Goes on with the text of a draft that was found, as a change. If that works, it takes the file.
 */
bool show_restore(Show *show, DraftFile *file, const Buffer *text, Error *error);

/* Whether the scene that is playing, changes aside, is this text. */
bool show_started_from(const Show *show, const char *text);

/* That of the scene which is playing; NULL if it has not been edited. */
Draft *show_draft(const Show *show);

/* The first of all that differs from its file, or NULL. */
const Draft *show_unsaved(const Show *show);

/* The scene as its file had it, before any set or change. */
const Scene *show_as_read(const Show *show);

/* Fills the empty buffer with the scene as it is seen, as a file at `path` must have it. */
bool show_text_to_save(const Show *show, const char *path, Buffer *text, Error *error);

/* Whether the file that is playing is the one that the editor last wrote. */
bool show_plays_last_save(const Show *show);

/* Closing the show otherwise leaves those that are unsaved on the disk, and says where. */
void show_drop_drafts(Show *show);

/* The scene has been written as this one, whose file takes its place in the playlist. */
bool show_note_save(Show *show, const Scene *written, Error *error);

/* Goes on with the new text of the scene's file or a layer's, if one has been saved. */
void show_follow_file(Show *show, double now);

/* When that next has to be called; INFINITY if there is no file. */
double show_file_due(const Show *show);

/* Takes in piped text for a scene that shows it. */
void show_take_input(Show *show, double wait_seconds);

/* Whether the scene that is playing follows any source. */
bool show_follows(const Show *show);

/* Gives the player the levels and beats of the next `seconds`. show_advance does that itself. */
void show_take_feed(Show *show, double seconds);

/* Likewise, but the beats are lost. */
void show_pass_feed(Show *show, double seconds);

/* After that, gives the scene the alarm that has come in it, if one has. Returns whether. */
bool show_take_alarm(Show *show);

/* Takes in all of an input that ends the run, with no play. */
void show_skip_input(Show *show);

/* Whether the scene that is playing has an action for this outcome. */
bool show_answers(const Show *show, Outcome outcome);

/* Lets the scene answer, after which the show is over. Only the first outcome counts. */
void show_conclude(Show *show, Outcome outcome);
bool show_is_concluding(const Show *show);

/* Whether the feed has failed, and if `error` is given, why. */
bool show_has_failed(const Show *show, Error *error);

/* Time that a heavy scene is not simulated for, which counts for the playlist all the same. */
void show_lose_time(Show *show, double seconds);

/* The frames a second that the scene needs as it is now played; INFINITY if it can use any number.
 */
double show_needed_fps(const Show *show);

/* As player_standstill, in the viewer's seconds. */
double show_standstill(const Show *show);

/* A frame is these three in turn, as with a player. */
void show_advance(Show *show, double seconds);
void show_draw(Show *show);
Grid *show_cells(Show *show);

/* Adds the lines of a frame that has what the user gave, and nothing of the scene. It lacks
 * `left_out`, which may be NULL. */
void show_lines_without_scene(Show *show, const Source *left_out, Buffer *lines);

/* Whether it has failed or concluded, or is --once and the last scene has finished or had its time.
 */
bool show_is_over(const Show *show);

/* With --once, goes straight to where this scene has finished, if it does. */
void show_skip_to_finish(Show *show);

/* Goes straight to the frame that far in, for a still. */
void show_skip(Show *show, double seconds);
