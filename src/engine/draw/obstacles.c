#include "draw/obstacles.h"
void obstacles_draw(const World *world, size_t emitters_behind, float lead, Canvas *canvas,
                    Cancel *cancel)
{
    (void)world;
    (void)emitters_behind;
    (void)lead;
    (void)canvas;
    (void)cancel;
}
