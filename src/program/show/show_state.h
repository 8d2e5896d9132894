/* What a show holds. Only its own files include this. */
#pragma once

#include "overlay/intro.h"
#include "overlay/stack.h"
#include "show/scene_watch.h"
#include "show/show.h"

/* What the options ask of a show. */
typedef struct {
    bool is_live;        /* and not played on a simulated clock */
    bool has_command;    /* whose output is to stand alone when the show has closed */
    bool follows_files;  /* a scene's file is read again when it is saved */
    bool once;           /* each scene plays until it has finished, and then the show is over */
    double once_seconds; /* for a scene that never finishes */
    double fps;
    double speed;
    uint64_t seed;
    bool seed_given;
    ViewOptions view;
    ViewOptions config_view; /* as config.ini alone has it */
    Faults *faults;          /* NULL where a fault ends the run */
} ShowSettings;

struct Show {
    ShowSettings settings;
    Playlist *playlist;
    UserSources *user_sources;
    FeedList *feeds;
    Player *player;
    Player *waiting;      /* of the scene that a preview has cut from; or NULL */
    size_t waiting_index; /* that scene's, in the playlist */
    View view;
    double overrides[OVERRIDE_COUNT];
    bool looks_set_aside[OVERRIDE_LOOKS]; /* those of the options, until the next scene */
    Scene *scene;                         /* the player has this with the overrides */
    Scene *as_read; /* the scene as its file had it, before any set or change */
    Draft *drafts;
    Draft *set_aside; /* those that have been left on the disk, to be told of at the end */
    uint64_t seed;    /* of the next scene, so that one that comes round again differs */
    Interrupt interrupt;
    void *interrupt_context;

    double began_at;   /* the time of day, where it is not live */
    double time;       /* seconds since it began, at any speed */
    double age;        /* and since this scene did */
    double dark_until; /* the age at which the scene starts to fade in */
    bool held;         /* the playlist waits, as while a panel is open */
    bool undecided;    /* no scene was named, and it is still on the first */
    size_t turns_left; /* with --once: the scenes still to follow this one */
    Outcome outcome;   /* of what it follows */
    double over_at;    /* the time at which it has answered that */
    SceneWatch watch;
    bool file_is_broken; /* the scene's own could not be read when it was last saved */
    double retry_due;    /* when files that could not be read are tried again; or INFINITY */
    ShowEvents events;   /* not yet taken */
    Error text_notice;   /* why a text of the user's is not shown as it is; or empty */
    Error scene_notice;  /* likewise, of those that the scene takes */
    Error failure;       /* of the feed, which ends the show; or empty */
    StringList warnings; /* to be told at the end, each once */

    Intro intro;
    OverlayStack *overlays;
};

View show_with_looks(const Show *show, View view);
Scene *show_overridden(const Show *show, const Scene *own, Error *error);

/* Brings text_notice up to date. Each notice is given once, while it holds. */
void show_settle_notice(Show *show);

/* Whether piped text may yet come that show_take_input would take. */
bool show_awaits_input(const Show *show);

/* The player's seconds in one of the show's. */
double show_clock_speed(const Show *show);

/* A copy of a draft's version whose layers are as their files now have them, unless one of those
 * has a fault. */
Scene *show_refreshed(const Draft *draft, const Scene *version, Error *error);

/* Gives the player a new version of its scene, which is NULL if it could not be had. */
bool show_go_on_with(Show *show, const Scene *scene, Error *error);

/* Follows the counters of the scene as it now is, and tells its player the levels. */
void show_follow_scene(Show *show);

/* Adds what is now amiss with the sources to the warnings that are told at the end. */
void show_keep_feed_warnings(Show *show);

/* Live, the true time of day, at any speed and after any pause. Otherwise one that runs with the
 * simulation, `elapsed` seconds into the show. */
void show_tell_time(const Show *show, Player *player, double elapsed);
