/* Tells the user, and the open panel, what has happened in the show. */
#pragma once

#include "live/session.h"

/* True if anything has. */
bool show_report(Session *session);
