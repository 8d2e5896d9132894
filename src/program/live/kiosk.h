/* Implements --kiosk, which restricts the process so that an untrusted visitor can use it. The
 * visitor controls the keys, the window size and part of the environment. docs/kiosk.md describes
 * these limits. */
#pragma once

#include "playlist/playlist.h"

#define KIOSK_MOST_FPS 30.0
#define KIOSK_MOST_FACTOR 2.0 /* the most by which keys can multiply amount and speed */
#define KIOSK_PROCESSOR_SHARE 0.25

enum { KIOSK_MOST_COLS = 240, KIOSK_MOST_ROWS = 70, KIOSK_MOST_MEBIBYTES = 256 };

/* Call this before setlocale. Afterwards no message reaches the visitor's terminal, because
 * messages can name files. Fails if the terminal is unsuitable, and that error is safe to show. */
bool kiosk_enter(Options *options, Error *error);

/* Preloads every scene, so that no key causes a file to be opened, and starts to limit CPU use. */
bool kiosk_confine(Playlist *playlist, Error *error);

/* Fails once the peak resident memory of a kiosk has exceeded the limit. */
bool kiosk_check_memory(Error *error);

/* If error messages are hidden, tells the visitor that the run has failed, without the reason. */
void kiosk_report_failure(void);
