/* Plays one scene: simulation, canvas and cells together. cinders.h is the public part of this. */
#pragma once

#include "base/cancel.h"
#include "base/error.h"
#include "cells/grid.h"
#include "cells/view.h"
#include "picture/source.h"
#include "scenefile/scene.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Player Player;

typedef enum {
    ACT_CLICK,
    ACT_SECOND,
    ACT_NEXT,
    ACT_PREVIOUS,

    /* The rest come from what the scene follows, and not from the user. */
    ACT_BEAT,
    ACT_SUCCESS,
    ACT_FAILURE,
    ACT_ALARM,
} Act;

/* Whether the time of day goes on with the simulation, or waits to be set again. */
typedef enum { TIME_RUNS, TIME_WAITS } TimeFlow;

/* A new player's time of day. It is late in its second, so that a still taken after whole seconds
 * shows digits that have formed. */
#define PLAYER_USUAL_TIME (10 * 3600 + 9 * 60 + 36.75)

/* Another player, shown in front of one as a layer is. Its view has the size of its rectangle, and
 * the glyph set of the player behind it. */
typedef struct {
    Player *player;
    int col, row; /* of its top left cell */
    float alpha;
    bool is_urgent; /* it is text to be read, which a slow link sends first */
} Overlay;

/* A point in cells from the top left corner; the centre of that cell is 0.5, 0.5. */
typedef struct {
    float col, row;
} ScreenPoint;

/* In cells from the top left corner. */
typedef struct {
    ScreenPoint least, most;
} ScreenArea;

/* Takes the scene, even if it fails. The prewarm is left to the first player_advance. */
Player *player_open(Scene *scene, const View *view, uint64_t seed, Error *error);
void player_close(Player *player);

/* Goes on with a new version of the scene, and keeps all that the difference does not touch. Takes
 * the scene; if it fails, the old one plays on. */
bool player_reload(Player *player, Scene *scene, Error *error);
void player_restart(Player *player);
const Scene *player_scene(const Player *player);

/* Starts the scene again, to be played that way from now on. A new player repeats. */
void player_set_mode(Player *player, PlayMode mode);
PlayMode player_mode(const Player *player);

/* Whether the scene, played as it now is, will finish by itself. */
bool player_can_finish(const Player *player);

/* Whether it has ended and its trails have faded. Every later frame is the same. */
bool player_is_finished(const Player *player);

/* The seconds for which later frames will be like the last, if nothing is done to the player. It
 * may be INFINITY, and is 0 where that is hard to tell. */
double player_standstill(const Player *player);

/* The scene goes on at the new size; one that shows a picture or text starts again. */
bool player_set_view(Player *player, const View *view, Error *error);

/* The view, with the palette and background that it and the scene come to. */
const View *player_view(const Player *player);

/* The glyph set that the view and the scene come to. */
GlyphSet player_glyphs(const Player *player);

/* Shows these in place of the scene's own pictures, unless one of those is a time, and starts again
 * if it shows any. The list and the sources must last until they are replaced or the player is
 * closed. */
bool player_set_sources(Player *player, const Source *const *sources, size_t count, Error *error);

/* Likewise for one source, which is sized for `room` and not for the view, and stands in the view's
 * middle. So a view can be just large enough for the source and its shadow. */
bool player_fit_source(Player *player, const Source *const *source, SourceSize room, Error *error);

/* Where the picture or text that the particles form has its place. False if there is none. */
bool player_picture_area(const Player *player, ScreenArea *area);

/* 0 to 1, for fades. */
void player_set_brightness(Player *player, float brightness);
void player_set_interrupt(Player *player, Interrupt interrupt, void *context);

/* What the scene follows from now on, through restarts and reloads; NULL is no source. The first
 * levels hold at once, and later ones are smoothed. Allocates nothing. */
void player_set_levels(Player *player, const Levels *levels);

/* A beat of the source that gives those levels. The scene answers it if `main` is among them, and a
 * layer if its `level` is. ACT_BEAT is a beat of them all. */
void player_beat(Player *player, LevelSet levels);

/* Takes the pointer over from the scene, until the user has left it alone for a while. */
void player_point(Player *player, ScreenPoint point);
ScreenPoint player_pointer(const Player *player);
void player_act(Player *player, Act act);

/* Whether the scene has an action for this, or a layer that is shown has. */
bool player_answers(const Player *player, Act act);

/* How many of the seconds that it is advanced by are one for the viewer; 1 unless set. Alarms keep
 * to the viewer's. */
void player_set_pace(Player *player, double pace);

/* For a player that takes another's place on the screen: an alarm that is still showing goes on, as
 * a flush. */
void player_inherit_alarm(Player *player, const Player *from);

/* Whether the scene has a [camera], or a layer that is shown has. */
bool player_has_camera(const Player *player);

/* Moves the cameras of the scene and its layers on, by degrees. Yaw takes them round to the right,
 * so the near side of a scene goes left. Pitch raises them, so the near side goes down; it stops
 * straight above and below. Restarts and reloads keep the turn. */
void player_turn(Player *player, float yaw, float pitch);

/* Undoes all turns, and returns whether there was one. */
bool player_turn_back(Player *player);

/* For a turn while time stands still, when nothing would fade. What has no camera keeps its trail.
 */
void player_clear_turned_trails(Player *player);

/* From the screen to a scene's units, and from the middle of a place to the screen, for the keys
 * of that section. The first keeps the depth `z`, unless the camera sees that plane edge on. */
Vec3 player_units_at(const Player *player, SectionId section, ScreenPoint point, float z);
ScreenPoint player_locate(const Player *player, SectionId section, const Place *place);

/* The player of a layer that is shown, or NULL. */
Player *player_shown_layer(const Player *player, size_t index);

/* The player of a layer, shown or not. Moves `corner` on to the top left corner of its area. */
Player *player_layer(const Player *player, size_t index, ScreenPoint *corner);

/* A frame is these three in turn, and allocates nothing. Advancing may be done without the other
 * two. The grid is valid until the next call on the player, and the caller may write on it
 * after grid_overwrite_row. */
void player_advance(Player *player, double seconds);
void player_draw(Player *player);
Grid *player_cells(Player *player);

/* Likewise, with overlays that have been drawn, from back to front. The player's brightness does
 * not dim them. */
Grid *player_cells_under(Player *player, const Overlay *overlays, size_t count);

/* Advances a scene or a layer, and neither its own layers nor anything round it. */
void player_advance_alone(Player *player, double seconds);

/* Advances, drawing only as much as the trails of the next frame need. */
void player_skip(Player *player, double seconds);

/* For a caller that has work to do in each frame of a skip. */
typedef struct {
    double frame_seconds;
    bool (*before_frame)(void *context, double seconds); /* false ends the skip; may be NULL */
    void *context;
} SkipFrames;

void player_skip_frames(Player *player, double seconds, const SkipFrames *frames);

/* Gives a `time` picture the seconds since a midnight. A restart and the prewarm leave that alone.
 * Allocates nothing. */
void player_set_time(Player *player, double seconds, TimeFlow flow);

/* For tests: moves the clock on without simulating, as if the scene had been playing all that time.
 */
void player_set_clock(Player *player, double seconds);
size_t player_particle_count(const Player *player);
