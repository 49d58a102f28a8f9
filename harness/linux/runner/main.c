/* With no arguments the runner serves the harness. With some it carries out
 * that one request itself, for `workbook run` and `workbook debug`. */
#include "runner.h"

#define QUOTED(words) #words
#define TEXT_OF(macro) QUOTED(macro)

/* Reports are not symbolised, which would take longer than a whole check, and
 * leaks are found by heap.c, since LeakSanitizer needs ptrace. */
const char *__asan_default_options(void)
{
    return "symbolize=0:detect_leaks=0:print_legend=0:handle_sigill=1:"
           "detect_stack_use_after_return=0:detect_odr_violation=0:"
           "quarantine_size_mb=16:malloc_context_size=8:"
           "max_malloc_fill_size=1048576:malloc_fill_byte=" TEXT_OF(
               RUBBISH_BYTE);
}

const char *__ubsan_default_options(void)
{
    return "symbolize=0:print_stacktrace=1";
}

int main(int argc, char **argv)
{
    if (argc == 1) {
        return serve();
    }
    struct request request = request_parse(argc, argv);
    request_run(&request, REPORT_FD);
}
