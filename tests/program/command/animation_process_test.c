/* When the end of a command waits for the scene, and when it does not. */
#include "command/animation_process.h"

#include "support/suite.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static Command command;
static AnimationProcess animation;
static Buffer keys;

/* Its scene answers a failure only. */
static void start(void)
{
    command.answers[OUTCOME_FAILURE] = true;
    animation = (AnimationProcess){.command = &command};
    if (animation_process_fork(&animation))
        for (;;)
            pause();
}

/* Every test has the process ended. */
static void finish(void)
{
    int status;

    ck_assert_int_eq(animation.state, ANIMATION_ENDING);
    ck_assert_int_eq(waitpid(animation.pid, &status, 0), animation.pid);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
    close(animation.socket);
    buffer_free(&keys);
}

static void press(const char *key)
{
    animation_process_take_input(&animation, (const uint8_t *)key, 1, 10, &keys);
}

START_TEST(an_outcome_that_the_scene_does_not_answer_ends_it_at_once)
{
    animation_process_conclude(&animation, OUTCOME_SUCCESS, 10);
}

START_TEST(an_answer_has_a_deadline_and_a_key_cuts_it_short)
{
    animation_process_conclude(&animation, OUTCOME_FAILURE, 10);

    const AnimationState answering = animation.state;

    press("q");
    ck_assert_int_eq(answering, ANIMATION_PLAYING);
    ck_assert(animation.ends_at > 11 && animation.ends_at < 11.5);
}

START_TEST(a_command_that_the_user_has_interrupted_gets_no_answer)
{
    press("\003");
    animation_process_conclude(&animation, OUTCOME_FAILURE, 10);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start, finish);
    tcase_add_test(tests, an_outcome_that_the_scene_does_not_answer_ends_it_at_once);
    tcase_add_test(tests, an_answer_has_a_deadline_and_a_key_cuts_it_short);
    tcase_add_test(tests, a_command_that_the_user_has_interrupted_gets_no_answer);
}
