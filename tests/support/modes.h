/* Finds the modes and settings that a program has left changed in a terminal. */
#pragma once

#include "base/buffer.h"

#include <termios.h>

/* Whether a DEC private mode is on after this output. */
bool modes_is_on(const Buffer *output, int mode);

/* These append a short description of each setting that is not as a shell expects it. */
void modes_add_screen_faults(const Buffer *output, Buffer *faults);
void modes_add_device_faults(int device, const struct termios *expected, Buffer *faults);
