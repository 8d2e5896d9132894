/* How the C library is to treat freed memory. */
#pragma once

/* Has it give large blocks back to the system when they are freed. Call it before any is. */
void memory_give_back_freed(void);
