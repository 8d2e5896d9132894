/* Limits this process to a share of one processor. */
#pragma once

/* From now on, the process sleeps whenever it has used more than `share`, from 0 to 1. It then runs
 * as if on a slower machine. Up to one second of unused share can be saved up. */
void throttle_start(double share);
