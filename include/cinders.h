/* libcinders: plays particle scenes into a grid of character cells. libcinders(3) is the manual.
 *
 * Open a scene with cinders_open and set its size with cinders_resize. For each frame, call
 * cinders_step, then get the result from cinders_ansi or cinders_read_frame. Free the scene with
 * cinders_close.
 *
 * The library has no global state. It never prints, exits or accesses the terminal. You can have
 * any number of scenes open, but only one thread at a time may use each scene. Strings are UTF-8.
 * If you pass a NULL scene, a function fails or does nothing. Later versions will only add to this
 * file. */
#ifndef CINDERS_H
#define CINDERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cinders_scene cinders_scene;

/* A function that fails writes one printable line here. Pass NULL if you do not want the line. */
typedef struct cinders_error {
    char message[512];
} cinders_error;

/* Both fields are -1 for the terminal's default colour. */
typedef struct cinders_color {
    int32_t rgb;   /* 0xRRGGBB; for a palette entry, the colour that xterm gives that entry */
    int32_t index; /* the entry in the terminal's palette, 0 to 255; -1 for a 24-bit colour */
} cinders_color;

typedef struct cinders_cell {
    char text[16]; /* one character and its combining marks, NUL-terminated */
    int width;     /* in columns: 1, 2, or 0 for the right half of a wide character */
    cinders_color foreground, background;
    bool bold;
    bool empty; /* true if the scene shows only its background in this cell */
} cinders_cell;

typedef enum cinders_action {
    CINDERS_CLICK = 0,        /* run the scene's first action, at the pointer */
    CINDERS_SECOND_CLICK = 1, /* run the scene's second action */
    CINDERS_NEXT = 2,         /* show the next picture or variant */
    CINDERS_PREVIOUS = 3,
    CINDERS_RESTART = 4,
    CINDERS_BEAT = 5,    /* a beat in the data that the scene follows; see cinders_level */
    CINDERS_SUCCESS = 6, /* the task that the scene follows has succeeded */
    CINDERS_FAILURE = 7,
    CINDERS_ALARM = 8
} cinders_action;

typedef enum cinders_output {
    /* Draws every cell, at the position that the option "origin" sets. Never scrolls. */
    CINDERS_SCREEN = 0,
    /* Draws only the cells that have changed since the last CINDERS_SCREEN or CINDERS_CHANGES. */
    CINDERS_CHANGES = 1,
    /* One line for each row, with no cursor movement. The colours are reset at the end. */
    CINDERS_LINES = 2,
    /* Draws only the cells that are not empty, at the origin, then restores the cursor and the
     * colours. It erases nothing, so draw your own screen again before each frame. */
    CINDERS_OVERLAY = 3
} cinders_output;

/* Returns the library's version, such as "1.2.0". */
const char *cinders_version(void);

/* Returns the name of a built-in scene, counting from 0, or NULL after the last scene. */
const char *cinders_builtin(size_t index);

/* Opens a scene at a size of 80x24, or returns NULL if that fails. `name` is one of:
 *   fire            a built-in scene
 *   ./mine.ini      a scene file: any name that contains '/' or ends in ".ini"
 *   campfire+snow   several scenes, played as layers from back to front
 *   random          a built-in scene, chosen by the seed
 * The same seed and the same calls always produce the same frames. */
cinders_scene *cinders_open(const char *name, uint64_t seed, cinders_error *error);

/* Like cinders_open, but reads the scene from a string in the format of cinders-scene(5). */
cinders_scene *cinders_open_text(const char *text, uint64_t seed, cinders_error *error);

/* Frees the scene. */
void cinders_close(cinders_scene *scene);

/* Each of the next five functions returns false if it fails, and leaves the scene unchanged. */

/* Changes one value in the scene, as in cinders_set(scene, "flame.rate", "900", NULL). `key` can
 * also be a parameter, such as "letters", or a key inside a layer, such as "snow.near.rate". */
bool cinders_set(cinders_scene *scene, const char *key, const char *value, cinders_error *error);

/* Changes how the scene is drawn or played. The first value of each option is its default.
 *   glyphs       auto, ascii, blocks, braille, mixed, sextants, octants, mixed-sextants
 *   colors       256, mono, 8, 16, true
 *   palette      auto, terminal, a palette's name, a COLOR, or COLOR,... from dim to bright
 *   background   auto, terminal, or a COLOR
 *   cell-size    8x16, or a cell's WIDTHxHEIGHT in pixels; needed to keep circles round
 *   origin       0,0, or the COL,ROW on the screen where cinders_ansi draws the top left cell
 *   mode         repeat, or once for an effect that ends; changing the mode restarts the scene
 *   time         10:09:36, or the HH:MM:SS for a clock to show; cinders_step advances it */
bool cinders_option(cinders_scene *scene, const char *name, const char *value,
                    cinders_error *error);

/* Each of these replaces the picture in a scene that shows pictures, such as shatter, and restarts
 * the scene. The image is a PNG, JPEG, WebP, GIF or BMP file. The text is laid out as it would be
 * on a terminal. */
bool cinders_show_image(cinders_scene *scene, const char *path, cinders_error *error);
bool cinders_show_text(cinders_scene *scene, const char *text, cinders_error *error);

/* Sets the scene's size in cells, from 1x1 to 1000x500. */
bool cinders_resize(cinders_scene *scene, int cols, int rows, cinders_error *error);

/* Moves the pointer. The coordinates are in cells, and the centre of the top left cell is 0.5, 0.5.
 * A point outside the scene is moved to the nearest edge, and a NaN is ignored. While you give no
 * input, the pointer wanders by itself. */
void cinders_point(cinders_scene *scene, double col, double row);

/* Moves the camera `yaw` degrees around the scene to the right, and `pitch` degrees up. The change
 * is visible after the next cinders_step. Returns false, and changes nothing, if neither the scene
 * nor any visible layer has a camera. */
bool cinders_turn(cinders_scene *scene, double yaw, double pitch);

/* Sends the scene an event, such as a click. */
void cinders_act(cinders_scene *scene, cinders_action action);

/* Sets a level for the scene to react to, clamped to the range 0 to 1. `name` is main, bass, mid,
 * treble, steady, left, right, cpu, memory, network, disk, numbers, lines, sound, progress, or one
 * of band1 to band32. A level that you have never set equals main, except that such a band is
 * interpolated from bass, mid and treble. Returns false for an unknown name or a NaN. */
bool cinders_level(cinders_scene *scene, const char *name, double level, cinders_error *error);

/* Advances the scene by `seconds` and draws the next frame. The motion does not depend on the frame
 * rate. A value above 60 is treated as 60, and a negative value or a NaN as 0. */
void cinders_step(cinders_scene *scene, double seconds);

/* Returns true when a scene in the mode "once" has ended. Some never end; see libcinders(3). */
bool cinders_finished(cinders_scene *scene);

/* Returns the number of live particles, in all layers. */
size_t cinders_particles(cinders_scene *scene);

/* Reads one cell of the frame; the top left cell is 0, 0. Returns false outside the frame. */
bool cinders_read_cell(cinders_scene *scene, int col, int row, cinders_cell *cell);

/* Copies at most `capacity` cells of the frame into `cells`, row by row. Returns the number of
 * cells in the whole frame, so a result above `capacity` means that the array was too short. To get
 * only the number, pass NULL for `cells`. */
size_t cinders_read_frame(cinders_scene *scene, cinders_cell *cells, size_t capacity);

/* Returns the frame as a string for an ANSI terminal, and stores its length in `length` unless that
 * is NULL. The string is valid until the next cinders_ansi or cinders_close on this scene. Returns
 * NULL if memory runs out or `output` is unknown. */
const char *cinders_ansi(cinders_scene *scene, cinders_output output, size_t *length);

#ifdef __cplusplus
}
#endif

#endif
