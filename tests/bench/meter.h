/* Measures a program that plays on a pty, as over a fast link: its output is taken at once, and its
 * queries are answered. Nothing is drawn, since an emulator could be the slower end. Linux only. */
#pragma once

#include <stdbool.h>

/* Of picture, before the three rates are read. */
#define METER_SETTLING_SECONDS 0.5

typedef struct {
    double cpu;         /* percent of one core, user and system */
    double megabits;    /* a second */
    double fps;         /* synchronised frames; 0 for a program that marks none */
    double resident;    /* MiB, at the peak */
    double first_frame; /* ms from the fork to the first character that is not a space */
} Reading;

typedef struct {
    unsigned short cols, rows;
    bool over_ssh;      /* the program is told so */
    bool with_children; /* the CPU time of the processes that it runs counts too */
} Setting;

Reading meter_read(const char *const *argv, Setting setting, double seconds);

/* With so many seconds in place of METER_SETTLING_SECONDS. */
Reading meter_read_after(double settling, const char *const *argv, Setting setting, double seconds);

/* Once its columns have reached the bottom: it starts on an empty screen, and costs less until
 * then. */
Reading meter_read_cmatrix(Setting setting, double seconds);
