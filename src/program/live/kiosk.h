/* --kiosk: prepares the process for a visitor, who controls the keys, the window and part of the
 * environment. docs/kiosk.md states these limits. */
#pragma once

#include "playlist/playlist.h"

#define KIOSK_MOST_FPS 30.0
#define KIOSK_MOST_FACTOR 2.0 /* that keys can give the amount and the speed */
#define KIOSK_PROCESSOR_SHARE 0.25

enum { KIOSK_MOST_COLS = 240, KIOSK_MOST_ROWS = 70, KIOSK_MOST_MEBIBYTES = 256 };

/* Call it before the locale is set. From then on, no message reaches the visitor's terminal, since
 * one may name a file. Fails, with an error that the visitor may see, if that terminal is unfit. */
bool kiosk_enter(Options *options, Error *error);

/* Reads every scene, so that no key leads to a file, and starts to throttle the process. */
bool kiosk_confine(Playlist *playlist, Error *error);

/* Fails once a kiosk has had more memory resident than it may, and ever after. */
bool kiosk_check_memory(Error *error);

/* Tells the visitor that the run has failed, if the reason is being kept back. */
void kiosk_tell_of_failure(void);
