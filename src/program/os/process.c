/* Sets up and inspects the process: its limits, memory, locale and standard input. */
#include "os/process.h"

#include "base/maths.h"

#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { LARGE_BYTES = 64 * 1024 };

static void do_nothing(int number)
{
    (void)number;
}

void process_prepare(void)
{
    struct sigaction inherited;

    /* A command that is started later would inherit SIG_IGN, but not a handler. */
    if (sigaction(SIGXFSZ, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = do_nothing}, NULL);

#ifdef __GLIBC__
    /* By default, glibc raises this threshold to the largest block that has been freed. The next
     * scene's pools would then come from the heap, where calloc touches every page and free returns
     * none. Other C libraries keep a fixed threshold. */
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);

    /* calloc also touches the padding at the top of the heap, but not newly added pages. */
    mallopt(M_TOP_PAD, 0);
#endif
}

void process_trim_heap(void)
{
#ifdef __GLIBC__
    malloc_trim(0); /* by itself, glibc returns only the top of the heap */
#endif
}

void process_forbid_core_dump(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
    prctl(PR_SET_DUMPABLE, 0); /* the limit does not hold for a core that is piped to a program */
#endif
}

size_t process_peak_mebibytes(void)
{
    struct rusage usage = {0};

    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (size_t)usage.ru_maxrss >> 20;
#else
    return (size_t)usage.ru_maxrss >> 10;
#endif
}

bool process_uses_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    if (setlocale(LC_CTYPE, ""))
        return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);

        if (name && *name) {
            const char *dot = strchr(name, '.');
            const char *codeset = dot ? dot + 1 : name;

            return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
        }
    }
    return false;
}

bool process_input_is_piped(void)
{
    struct stat file;

    return fstat(STDIN_FILENO, &file) == 0 &&
           (S_ISFIFO(file.st_mode) || S_ISREG(file.st_mode) || S_ISSOCK(file.st_mode));
}
