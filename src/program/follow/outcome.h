/* How a command, or the work whose progress is piped in, has ended. */
#pragma once

/* For which a scene may answer that. With its own exit, it then delays the prompt by under 1.5. */
#define OUTCOME_SECONDS 1.4

typedef enum { OUTCOME_NONE, OUTCOME_SUCCESS, OUTCOME_FAILURE, OUTCOME_COUNT } Outcome;
