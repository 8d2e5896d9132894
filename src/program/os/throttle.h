/* Holds this process to a share of one processor. */
#pragma once

/* From now on it sleeps whenever it has used more than this share, from 0 to 1, whatever it is
 * doing. So it runs as on a slower machine. It can save up one second's share. */
void throttle_start(double share);
