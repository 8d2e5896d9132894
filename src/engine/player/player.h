/* Plays one scene: runs the simulation, draws it on canvases and converts those to cells. The
 * public API in cinders.h is a wrapper around this. */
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

    /* The rest come from a followed source, not from the user. */
    ACT_BEAT,
    ACT_SUCCESS,
    ACT_FAILURE,
    ACT_ALARM,
} Act;

/* Whether the time of day advances with the simulation, or stays fixed until it is set again. */
typedef enum { TIME_RUNS, TIME_WAITS } TimeFlow;

/* A new player's time of day. It is late in the second, so that a still image taken after a whole
 * number of seconds shows fully formed digits. */
#define PLAYER_USUAL_TIME (10 * 3600 + 9 * 60 + 36.75)

/* A second player that is shown in front of the first, like a layer. Its view must have the size of
 * its rectangle, and the glyph set of the player behind it. */
typedef struct {
    Player *player;
    int col, row; /* of its top left cell */
    float alpha;
    bool is_urgent; /* it is text to be read, which a slow link sends first */
} Overlay;

/* A position in cells from the top left corner. The centre of the first cell is 0.5, 0.5. */
typedef struct {
    float col, row;
} ScreenPoint;

/* In cells from the top left corner. */
typedef struct {
    ScreenPoint least, most;
} ScreenArea;

/* Takes ownership of the scene, even if it fails. The prewarm runs in the first player_advance. */
Player *player_open(Scene *scene, const View *view, uint64_t seed, Error *error);
void player_close(Player *player);

/* Switches to a new version of the scene, and keeps all state that the changes do not affect. Takes
 * ownership of the scene. If it fails, the old version keeps playing. */
bool player_reload(Player *player, Scene *scene, Error *error);
void player_restart(Player *player);
const Scene *player_scene(const Player *player);

/* Sets the mode and restarts the scene. A new player has PLAY_REPEAT. */
void player_set_mode(Player *player, PlayMode mode);
PlayMode player_mode(const Player *player);

/* Whether the scene will finish by itself in the current mode. */
bool player_can_finish(const Player *player);

/* Whether the scene has ended and its trails have faded. Every later frame is the same. */
bool player_is_finished(const Player *player);

/* How many seconds the frame will stay unchanged if there is no input. The result may be INFINITY,
 * and is 0 if it is hard to predict. */
double player_standstill(const Player *player);

/* The scene continues at the new size, except that a scene which shows a picture or text
 * restarts. */
bool player_set_view(Player *player, const View *view, Error *error);

/* The effective view: the given view, with the scene's palette and background as defaults. */
const View *player_view(const Player *player);

/* The effective glyph set, from the view or else from the scene. */
GlyphSet player_glyphs(const Player *player);

/* Shows these sources instead of the scene's own pictures, unless the scene is a clock. A scene
 * that shows pictures restarts. The list and the sources must stay valid until they are replaced or
 * the player is closed. */
bool player_set_sources(Player *player, const Source *const *sources, size_t count, Error *error);

/* Like player_set_sources for one source, which is sized to fit `room` and centred in the view. The
 * view can then be just large enough for the source and its shadow. */
bool player_fit_source(Player *player, const Source *const *source, SourceSize room, Error *error);

/* Gets the area of the picture or text that the particles form. Returns false if there is none. */
bool player_picture_area(const Player *player, ScreenArea *area);

/* Gets the areas of the readouts and labels of the scene and its visible layers. Returns how many
 * areas it stored, which is at most `capacity`. */
size_t player_label_areas(const Player *player, ScreenArea *areas, size_t capacity);

/* 0 to 1, for fades. */
void player_set_brightness(Player *player, float brightness);
void player_set_interrupt(Player *player, Interrupt interrupt, void *context);

/* Sets the levels that the scene follows, or NULL for no source. They persist through restarts and
 * reloads. The first levels apply at once, and later ones are smoothed. Allocates nothing. */
void player_set_levels(Player *player, const Levels *levels);

/* Reports a beat from the source that provides `levels`. The scene responds if the set has `main`,
 * and a layer responds if the set has its `level`. ACT_BEAT is a beat for all levels. */
void player_beat(Player *player, LevelSet levels);

/* Moves the pointer for the user. The scene moves it again once the user has been idle for a
 * while. */
void player_point(Player *player, ScreenPoint point);
ScreenPoint player_pointer(const Player *player);
void player_act(Player *player, Act act);

/* Whether the scene or a visible layer has an action for this event. */
bool player_answers(const Player *player, Act act);

/* Sets how many seconds the player is advanced for each real second. The default is 1. Alarms use
 * this to run in real time. */
void player_set_pace(Player *player, double pace);

/* For a player that replaces `from` on the screen: an alarm that is still showing continues as a
 * wash. */
void player_inherit_alarm(Player *player, const Player *from);

/* Whether the scene or a visible layer has a [camera]. */
bool player_has_camera(const Player *player);

/* Turns the cameras of the scene and its layers, in degrees. Yaw orbits to the right, so the near
 * side of the scene moves left. Pitch raises the camera, so the near side moves down; it stops
 * straight above and below. The turn persists through restarts and reloads. */
void player_turn(Player *player, float yaw, float pitch);

/* Undoes all turns, and returns whether there was one. */
bool player_turn_back(Player *player);

/* Clears the trails of every scene that has a camera. Use this after a turn while paused, when the
 * trails would not fade. */
void player_clear_turned_trails(Player *player);

/* These convert a screen position to the units of that section's keys, and the middle of a place to
 * a screen position. player_units_at keeps the depth `z`, unless the camera sees that plane edge
 * on. */
Vec3 player_units_at(const Player *player, SectionId section, ScreenPoint point, float z);
ScreenPoint player_locate(const Player *player, SectionId section, const Place *place);

/* Returns the player of a layer, or NULL if the layer is not visible. */
Player *player_shown_layer(const Player *player, size_t index);

/* Returns the player of a layer, visible or not. Adds the offset of the layer's top left corner to
 * `corner`. */
Player *player_layer(const Player *player, size_t index, ScreenPoint *corner);

/* Call these three in order to make a frame. They allocate nothing. You can also advance without
 * drawing. The grid is valid until the next call on the player. You may write to a row of it after
 * calling grid_overwrite_row. */
void player_advance(Player *player, double seconds);
void player_draw(Player *player);
Grid *player_cells(Player *player);

/* Like player_cells, with overlays in front. List them from back to front, and draw them first. The
 * player's brightness does not dim them. */
Grid *player_cells_under(Player *player, const Overlay *overlays, size_t count);

/* Advances only this scene or layer, and neither its layers nor its parent. */
void player_advance_alone(Player *player, double seconds);

/* Advances, drawing only as much as the trails of the next frame need. */
void player_skip(Player *player, double seconds);

/* Lets a caller run a function before each frame of a skip. */
typedef struct {
    double frame_seconds;
    bool (*before_frame)(void *context, double seconds); /* false ends the skip; may be NULL */
    void *context;
} SkipFrames;

void player_skip_frames(Player *player, double seconds, const SkipFrames *frames);

/* Sets the time of day for `time` pictures, in seconds since midnight. A restart and the prewarm do
 * not change it. Allocates nothing. */
void player_set_time(Player *player, double seconds, TimeFlow flow);

/* For tests: sets the simulation's clock without simulating, as if the scene had played that
 * long. */
void player_set_clock(Player *player, double seconds);
size_t player_particle_count(const Player *player);
