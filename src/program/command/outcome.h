/* How a command, or the work whose progress is piped in, has ended. */
#pragma once

/* How long a scene may react to the outcome. The prompt is delayed by under 1.5 seconds in all. */
#define OUTCOME_SECONDS 1.4

typedef enum { OUTCOME_NONE, OUTCOME_SUCCESS, OUTCOME_FAILURE, OUTCOME_COUNT } Outcome;
