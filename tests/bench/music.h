/* Synthesised music, played into a FIFO at its real pace as a music player would. */
#pragma once

#include <sys/types.h>

/* Makes the FIFO, and starts a process that writes to it: raw 16-bit stereo at 44.1 kHz, from the
 * first bar once a reader has opened it. */
pid_t music_start(const char *fifo);

/* Ends the process, and removes the FIFO. */
void music_stop(pid_t player, const char *fifo);
