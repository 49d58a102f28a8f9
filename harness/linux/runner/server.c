/* Forks a child for each request, so that the sanitizers start only once. The
 * server never sees a case, a value or a learner's code: a child inherits
 * nothing from the students before it. */
#include "../native/child.h"
#include "runner.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_REQUEST_BYTES = 256 * 1024,
    MAX_WORDS = 8 * MAX_LISTED,
    WATCH_MILLISECONDS = 20,
    MAX_SLEEPING_WATCHES = 150,
    /* ASan's own memory, on top of what the learner may use. */
    SANITIZER_MEBIBYTES = 96
};

/* A request is its words, each ended by a NUL, and then an empty word. */
static int read_request(char **words)
{
    static char text[MAX_REQUEST_BYTES];
    size_t size = 0;
    while (size < 2 || text[size - 1] != '\0' || text[size - 2] != '\0') {
        ssize_t got = read(REQUESTS_FD, text + size, sizeof text - size);
        if (got <= 0) {
            return 0;
        }
        size += got;
    }
    int count = 0;
    for (char *word = text; *word != '\0' && count < MAX_WORDS;
         word += strlen(word) + 1) {
        words[count++] = word;
    }
    words[count] = NULL;
    return count;
}

static long kibibytes(const char *status, const char *field)
{
    const char *line = strstr(status, field);
    return line != NULL ? strtol(line + strlen(field), NULL, 10) : 0;
}

/* Guards inside the child can be undone by its code; these cannot. There is no
 * wall clock: only sleeping counts, so a busy machine fails nobody. */
static const char *find_excess(pid_t child, long mebibytes, int *sleeping)
{
    char status[4096];
    snprintf(status, sizeof status, "/proc/%d/status", child);
    int file = open(status, O_RDONLY);
    if (file < 0) {
        return NULL;
    }
    ssize_t got = read(file, status, sizeof status - 1);
    status[got > 0 ? got : 0] = '\0';
    close(file);

    long used = kibibytes(status, "\nVmRSS:") + kibibytes(status, "\nVmPTE:");
    if (used / 1024 > mebibytes + SANITIZER_MEBIBYTES) {
        return "memory";
    }
    *sleeping += strstr(status, "\nState:\tS") != NULL;
    return *sleeping > MAX_SLEEPING_WATCHES ? "waiting" : NULL;
}

_Noreturn static void become_child(const struct request *request, int faults)
{
    close(REQUESTS_FD);
    open("/dev/null", O_RDONLY);
    dup2(PRINTED_FD, STDOUT_FILENO);
    close(PRINTED_FD);
    request_run(request, faults);
}

/* Answers with one line: "fault CAUSE", or "ended SIGNAL CPU EXCESS". */
static void answer(const struct request *request)
{
    int faults[2];
    pid_t child = pipe(faults) == 0 ? fork() : -1;
    if (child < 0) {
        perror("runner");
        _exit(2);
    }
    if (child == 0) {
        close(faults[0]);
        become_child(request, faults[1]);
    }
    close(faults[1]);

    struct ending ending;
    const char *excess = NULL;
    int sleeping = 0;
    while (!child_wait(child, WATCH_MILLISECONDS, &ending)) {
        if (excess == NULL) {
            excess = find_excess(child, request->memory, &sleeping);
        }
        if (excess != NULL) {
            kill(child, SIGKILL);
        }
    }

    char fault[1024] = "";
    if (read(faults[0], fault, sizeof fault - 1) > 0) {
        dprintf(ENDINGS_FD, "fault %s", fault);
    } else {
        dprintf(ENDINGS_FD, "ended %d %.3f %s\n", ending.signal,
                ending.cpu_seconds, excess != NULL ? excess : "-");
    }
    close(faults[0]);
}

int serve(void)
{
    char *words[MAX_WORDS + 1];
    for (int count; (count = read_request(words)) > 0;) {
        struct request request = request_parse(count, words);
        answer(&request);
    }
    return 0;
}
