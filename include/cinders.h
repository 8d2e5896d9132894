/* libcinders: plays particle scenes into a grid of character cells. See libcinders(3).
 *
 * The library has no global state, never prints or exits, and knows no terminal. Any number of
 * scenes may be open, each used by one thread at a time. Strings are UTF-8. Every function takes
 * a NULL scene, and then fails or does nothing. Later versions only add to this file. */
#ifndef CINDERS_H
#define CINDERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cinders_scene cinders_scene;

/* A function that fails writes one printable line here, unless it was given NULL. */
typedef struct cinders_error {
    char message[512];
} cinders_error;

/* Both fields are -1 for the terminal's own colour. */
typedef struct cinders_color {
    int32_t rgb;   /* 0xRRGGBB; for an entry of the palette, as xterm shows it */
    int32_t index; /* in the terminal's palette, 0 to 255; -1 for an exact colour */
} cinders_color;

typedef struct cinders_cell {
    char text[16]; /* one character and its combining marks, NUL-terminated */
    int width;     /* in columns: 1, 2, or 0 for the right half of a wide character */
    cinders_color foreground, background;
    bool bold;
    bool empty; /* the scene shows nothing here but its background */
} cinders_cell;

typedef enum cinders_action {
    CINDERS_CLICK = 0,        /* the scene's action, at the pointer */
    CINDERS_SECOND_CLICK = 1, /* its second action */
    CINDERS_NEXT = 2,         /* the next picture or variant */
    CINDERS_PREVIOUS = 3,
    CINDERS_RESTART = 4,
    CINDERS_BEAT = 5,    /* of whatever the scene follows; see cinders_level */
    CINDERS_SUCCESS = 6, /* the work that it follows has ended well */
    CINDERS_FAILURE = 7,
    CINDERS_ALARM = 8
} cinders_action;

typedef enum cinders_output {
    /* Paints every cell, from the origin, and never scrolls. */
    CINDERS_SCREEN = 0,
    /* The same, but only the cells that differ from the last CINDERS_SCREEN or CINDERS_CHANGES. */
    CINDERS_CHANGES = 1,
    /* One line for each row, with no cursor movement, and colours reset by its end. */
    CINDERS_LINES = 2,
    /* Paints only the cells that are not empty, from the origin, and puts the cursor and its
     * colours back. It erases nothing, so paint your own screen again before each frame. */
    CINDERS_OVERLAY = 3
} cinders_output;

/* Such as "1.1.0". */
const char *cinders_version(void);

/* The name of a built-in scene, counting from 0; NULL past the last. */
const char *cinders_builtin(size_t index);

/* Opens a built-in scene, or a file if the name has a '/' or ends in ".ini"; "random" is the one
 * that the seed chooses. Names joined by '+', as in "campfire+snow", are layers from back to front.
 * The size is 80x24. The same seed and the same calls give the same frames. NULL if it fails. */
cinders_scene *cinders_open(const char *name, uint64_t seed, cinders_error *error);

/* The same from the text of a scene file; see cinders-scene(5). */
cinders_scene *cinders_open_text(const char *text, uint64_t seed, cinders_error *error);

void cinders_close(cinders_scene *scene);

/* The next five return false if they fail, and the scene then plays on as it was. */

/* Changes one key of the scene's file, as in cinders_set(scene, "flame.rate", "900", NULL). The
 * key may also be a parameter, such as "letters", or start with a layer, as "snow.near.rate" does.
 */
bool cinders_set(cinders_scene *scene, const char *key, const char *value, cinders_error *error);

/* Changes how the scene is shown or played. The first value of each is the default.
 *   glyphs       auto, ascii, blocks, braille, mixed, sextants, octants, mixed-sextants
 *   colors       256, mono, 8, 16, true
 *   palette      auto, terminal, a palette's name, a COLOR, or COLOR,... from dim to bright
 *   background   auto, terminal, or a COLOR
 *   cell-size    8x16, or a cell's WIDTHxHEIGHT in pixels, which keeps circles round
 *   origin       0,0, or the COL,ROW of the screen where cinders_ansi puts the top left cell
 *   mode         repeat, or once for an effect that ends; a change starts the scene again
 *   time         10:09:36, or the HH:MM:SS that a clock shows; it runs on with cinders_step */
bool cinders_option(cinders_scene *scene, const char *name, const char *value,
                    cinders_error *error);

/* Each gives a scene that shows pictures, such as shatter, this one in place of its own, and starts
 * it again: a PNG, JPEG, WebP, GIF or BMP file, or a text, as a terminal would show it. */
bool cinders_show_image(cinders_scene *scene, const char *path, cinders_error *error);
bool cinders_show_text(cinders_scene *scene, const char *text, cinders_error *error);

/* From 1x1 to 1000x500 cells. */
bool cinders_resize(cinders_scene *scene, int cols, int rows, cinders_error *error);

/* Moves the pointer, in cells; the middle of the top left one is 0.5, 0.5. A point off the screen
 * goes to its edge, and a NaN is ignored. Left alone, the pointer roams by itself. */
void cinders_point(cinders_scene *scene, double col, double row);

/* Moves the scene's camera by these degrees, from the next cinders_step on: round to the right, and
 * up. False, and nothing changes, if neither the scene nor a layer that shows has a camera. */
bool cinders_turn(cinders_scene *scene, double yaw, double pitch);

void cinders_act(cinders_scene *scene, cinders_action action);

/* Gives the scene a level to follow, from 0 to 1; beyond that it is clamped. The names are main,
 * bass, mid, treble, steady, left, right, cpu, memory, network, disk, numbers, lines, sound,
 * progress, and band1 to band32. Those that have never been given equal main, but for the bands,
 * which run from bass through mid to treble. False for another name, or a NaN. */
bool cinders_level(cinders_scene *scene, const char *name, double level, cinders_error *error);

/* Moves the scene on and draws its next frame. More than 60 seconds count as 60; less than 0, or a
 * NaN, as 0. Motion is the same however the time is divided. */
void cinders_step(cinders_scene *scene, double seconds);

/* Whether a scene in the mode "once" is over. Not every scene has an end; see libcinders(3). */
bool cinders_finished(cinders_scene *scene);

/* The number of particles that are alive. */
size_t cinders_particles(cinders_scene *scene);

/* Reads a cell of the frame, counting from 0 at the top left. False if there is no such cell. */
bool cinders_read_cell(cinders_scene *scene, int col, int row, cinders_cell *cell);

/* Reads the frame's cells, row by row, but no more than `capacity` of them. Returns the number that
 * the frame has, which is more than `capacity` if some were left out. `cells` may be NULL. */
size_t cinders_read_frame(cinders_scene *scene, cinders_cell *cells, size_t capacity);

/* The frame as a string for an ANSI terminal, good until the next cinders_ansi or cinders_close on
 * this scene. `length` may be NULL. NULL if memory runs out or there is no such output. */
const char *cinders_ansi(cinders_scene *scene, cinders_output output, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
