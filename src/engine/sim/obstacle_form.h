/* Gives an obstacle the outline that its keys describe. */
#pragma once

#include "sim/state.h"

/* A picture's outline is made from the one that is being shown. Allocates nothing. */
void obstacle_form(const World *world, const ObstacleDef *def, Outline *outline);

/* The picture that such an obstacle shows, or NULL. */
const Mosaic *obstacle_picture(const World *world);

/* What that picture is shrunk by, to fit the obstacle's area. Characters keep their size. */
float obstacle_picture_scale(const World *world, const ObstacleDef *def, const Mosaic *picture);

/* A tile of it, round the obstacle's centre. */
Piece obstacle_tile(const World *world, const Mosaic *picture, const Tile *tile, float scale);
