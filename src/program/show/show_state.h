/* The private state of a Show. Only the files that implement show.h include this header. */
#pragma once

#include "overlay/intro.h"
#include "overlay/stack.h"
#include "show/scene_watch.h"
#include "show/show.h"

/* The options that affect a show. */
typedef struct {
    bool is_live;        /* false if the clock is simulated */
    bool has_command;    /* the command's output follows the show, so feed warnings are omitted */
    bool follows_files;  /* a scene's file is read again when it is saved */
    bool once;           /* each scene plays to its end once, and then the show ends */
    double once_seconds; /* how long --once plays a scene that never ends */
    double fps;
    double speed;
    uint64_t seed;
    bool seed_given;
    ViewOptions view;
    ViewOptions config_view;  /* the view options from config.ini only */
    DeferredErrors *deferred; /* collects deferred errors; NULL if an error ends the run */
} ShowSettings;

struct Show {
    ShowSettings settings;
    Playlist *playlist;
    UserSources *user_sources;
    FeedList *feeds;
    Player *player;
    Player *waiting;      /* the player that a preview has suspended; or NULL */
    size_t waiting_index; /* the playlist index of the suspended scene */
    View view;
    double overrides[OVERRIDE_COUNT];
    bool looks_set_aside[OVERRIDE_LOOKS]; /* the option is ignored until the next scene */
    Scene *scene;                         /* the playing scene, without the overrides */
    /* The scene as it was read from its file, before any --set or edit. */
    Scene *as_read;
    Draft *drafts;
    Draft *set_aside; /* drafts left on disk, which show_close reports */
    uint64_t seed;    /* for the next scene; it changes so that a repeated scene differs */
    Interrupt interrupt;
    void *interrupt_context;

    double began_at;   /* the time of day at the start of an offline run */
    double time;       /* seconds since the show began, regardless of speed */
    double age;        /* seconds since this scene began */
    double dark_until; /* the age at which the scene starts to fade in */
    bool held;         /* the playlist does not advance; see show_hold */
    bool undecided;    /* no scene was named, so piped text may still replace the first */
    size_t turns_left; /* under --once, the number of scenes after this one */
    Outcome outcome;   /* the outcome of the followed source or command */
    double over_at;    /* the time when the scene has finished showing that outcome */
    SceneWatch watch;
    bool file_is_broken; /* the scene's file failed to load after its last save */
    double retry_due;    /* when files that could not be read are tried again; or INFINITY */
    ShowEvents events;   /* not yet returned by show_take_events */
    Error text_notice;   /* why one of the user's texts cannot be shown in full; or empty */
    Error scene_notice;  /* the same, only for texts that the scene itself shows */
    Error failure;       /* the feed's error, which ends the show; or empty */
    StringList warnings; /* reported by show_close, without duplicates */

    Intro intro;
    OverlayStack *overlays;
};

View show_with_looks(const Show *show, View view);
Scene *show_overridden(const Show *show, const Scene *own, Error *error);

/* Updates text_notice. An event is raised only when the notice changes. */
void show_update_notice(Show *show);

/* Whether more piped text may arrive that show_take_input would use. */
bool show_awaits_input(const Show *show);

/* Returns the player's seconds for each second of the show. */
double show_clock_speed(const Show *show);

/* Returns a copy of a draft's version with its layers reloaded from their files. If a layer has an
 * error, the copy keeps the old layers. */
Scene *show_refreshed(const Draft *draft, const Scene *version, Error *error);

/* Gives the player a new version of its scene. `scene` is NULL if it failed to load. */
bool show_apply_scene(Show *show, const Scene *scene, Error *error);

/* Starts to follow the counters that the current scene uses, and gives the player their levels. */
void show_follow_scene(Show *show);

/* Adds the sources' current warnings to those that show_close reports. */
void show_keep_feed_warnings(Show *show);

/* Sets the player's time of day. A live run uses the real time, regardless of speed and pauses. An
 * offline run uses the simulated time, `elapsed` seconds into the show. */
void show_set_player_time(const Show *show, Player *player, double elapsed);
