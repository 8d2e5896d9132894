/* The options of a view, by the names that cinders_option gives them. */
#pragma once

#include "base/error.h"
#include "cells/view.h"

#include <stdbool.h>

/* Leaves the view as it was if it fails. */
bool view_option_set(View *view, const char *name, const char *value, Error *error);
