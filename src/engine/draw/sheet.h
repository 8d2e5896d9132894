/* Fills a grid of links with triangles. */
#pragma once

#include "draw/links.h"

/* The brush's vertices must have been found. Links that hold no triangle are drawn as threads. */
void sheet_draw(const LinkBrush *brush);
