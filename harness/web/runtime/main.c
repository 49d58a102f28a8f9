/* One run: the cases come on the standard input, and the rest as arguments. */
#include "runner.h"
#include "runtime.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* backend.lua gives them in this order. With no signature, it is a main. */
enum argument {
    SIGNATURE = 1,
    INPUT_BYTES,
    ONLY_CASE,
    STEPS,
    SECONDS,
    MEMORY,
    OUTPUT,
    FILL,
    FILLS_EVERY_PATTERN
};

char *given_files;
char first_variable = 1;

static struct bytes read_input(size_t size)
{
    char *start = calloc(size + 1, 1);
    ssize_t got = read(STDIN_FILENO, start, size);
    return (struct bytes){start, got > 0 ? got : 0};
}

int main(int argc, char **argv)
{
    struct request request = {
        .signature = argv[SIGNATURE],
        .only_case = atoi(argv[ONLY_CASE]),
        .steps = atoi(argv[STEPS]),
        .seconds = atoi(argv[SECONDS]),
        .memory = atoi(argv[MEMORY]),
        .output = atoi(argv[OUTPUT]),
    };
    struct bytes input = read_input(atoi(argv[INPUT_BYTES]));
    bool has_cases = request.signature[0] != '\0';
    fill_variables_with(atoi(argv[FILL]), atoi(argv[FILLS_EVERY_PATTERN]));
    guards_install(&request, has_cases);
    if (!has_cases) {
        given_files = (char *)input.start;
        return invoke_main();
    }
    call_cases(&request, NULL, input, true);
    return 0;
}
