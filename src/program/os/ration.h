/* Holds this process to a share of the host. */
#pragma once

/* From now on it sleeps whenever it has used more than this share of one processor, from 0 to 1,
 * whatever it is doing. So it runs as on a slower machine. It can save up one second's share.
 * Once it has had more than `mebibytes` resident, it says so and sends itself SIGTERM. A limit on
 * address space would not do, since a scene of many layers maps twenty times what it uses. */
void ration_start(double share, long mebibytes);

void ration_no_core_file(void);
