/* How a command, or the work whose progress is piped in, has ended. */
#pragma once

/* How long a scene may answer that. With its exit, it delays the prompt by under 1.5 seconds. */
#define OUTCOME_SECONDS 1.4

typedef enum { OUTCOME_NONE, OUTCOME_SUCCESS, OUTCOME_FAILURE, OUTCOME_COUNT } Outcome;
