/* Hands each key and mouse event to the open panel, or else to the bindings and the scene. */
#pragma once

#include "live/session.h"

/* True if the screen should show the result before the next frame is due. */
bool input_handle(Session *session, const Event *event);
