/* The text of --help. */
#pragma once

#include "base/buffer.h"

void usage_write(Buffer *out);
