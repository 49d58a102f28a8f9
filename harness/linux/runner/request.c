/* One request: read the cases, confine the process, load the code, call it. */
#include "../native/confine.h"
#include "runner.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static void append(struct list *list, const char *item)
{
    if (list->count < MAX_LISTED) {
        list->items[list->count++] = item;
    }
}

static void set_option(struct request *request, int option, const char *value)
{
    static const char listed[] = "tlrxyz";
    struct list *const lists[] = {
        &request->trusted,       &request->libraries,
        &request->readable,      &request->private_libraries,
        &request->private_names, &request->private_signatures,
    };
    static const char textual[] = "fsF";
    const char **const texts[] = {&request->function, &request->signature,
                                  &request->filter};
    static const char numeric[] = "uipTAmoS";
    long *const numbers[] = {
        &request->user,    &request->only_case,     &request->steps,
        &request->seconds, &request->total_seconds, &request->memory,
        &request->output,  &request->screening,
    };
    if (strchr(listed, option) != NULL) {
        append(lists[strchr(listed, option) - listed], value);
    } else if (strchr(textual, option) != NULL) {
        *texts[strchr(textual, option) - textual] = value;
    } else if (strchr(numeric, option) != NULL) {
        *numbers[strchr(numeric, option) - numeric] = strtol(value, NULL, 10);
    } else {
        _exit(2);
    }
}

struct request request_parse(int argc, char **argv)
{
    struct request request = {0};
    optind = 0;
    const char *options = "+t:l:r:x:y:z:f:s:F:u:i:p:T:A:m:o:S:";
    for (int option; (option = getopt(argc, argv, options)) != -1;) {
        set_option(&request, option, optarg);
    }
    request.argc = argc - optind;
    request.argv = argv + optind;
    return request;
}

_Noreturn static void give_up(int faults, const char *what, const char *why)
{
    dprintf(faults, "%s: %s\n", what, why);
    _exit(2);
}

/* Closes the file. */
static struct bytes map_file(int file, const char *name, int faults)
{
    struct stat status;
    if (fstat(file, &status) != 0) {
        give_up(faults, name, strerror(errno));
    }
    const char *start = mmap(NULL, status.st_size + 1, PROT_READ,
                             MAP_PRIVATE | MAP_POPULATE, file, 0);
    if (start == MAP_FAILED) {
        give_up(faults, name, strerror(errno));
    }
    close(file);
    return (struct bytes){start, status.st_size};
}

static int ruleset_of(const struct list *readable, int faults)
{
    int ruleset = ruleset_create();
    for (size_t i = 0; i < readable->count; i++) {
        if (!ruleset_allow(ruleset, readable->items[i], false)) {
            give_up(faults, "Landlock", strerror(errno));
        }
    }
    return ruleset;
}

static void enter_confinement(const struct request *request, int faults)
{
    struct confinement confinement = {
        .cpu_seconds = request->total_seconds,
        .file_size = request->output * MEBIBYTE,
        .user = request->user,
    };
    if (request->readable.count > 0) {
        confinement.ruleset = ruleset_of(&request->readable, faults);
    }
    if (request->filter != NULL) {
        struct bytes filter =
            map_file(open(request->filter, O_RDONLY), request->filter, faults);
        confinement.filter = filter.start;
        confinement.filter_size = filter.size;
    }
    const char *failed = confine(&confinement);
    if (failed != NULL) {
        give_up(faults, failed, strerror(errno));
    }
    if (confinement.ruleset != 0) {
        close(confinement.ruleset);
    }
}

static void load_trusted(const struct list *libraries, int mode, int faults)
{
    for (size_t i = 0; i < libraries->count; i++) {
        if (dlopen(libraries->items[i], mode | RTLD_GLOBAL) == NULL) {
            give_up(faults, "dlopen", dlerror());
        }
    }
}

/* Returns true in the process that holds the private references. They are
 * loaded first, so that there they hide their own stand-ins. */
static bool set_private_apart(const struct request *request, int faults)
{
    if (request->private_libraries.count == 0) {
        return false;
    }
    int child = proxy_fork(request);
    if (child < 0) {
        give_up(faults, "fork", strerror(errno));
    }
    if (child == 0) {
        load_trusted(&request->private_libraries, RTLD_LAZY, faults);
    }
    return child == 0;
}

_Noreturn static void stop_unloadable(void)
{
    dprintf(REPORT_FD, "%s\n", dlerror());
    guards_stop("load");
}

/* Whatever these libraries do as they load is already confined. */
static void *load_function(const struct request *request)
{
    void *library = NULL;
    for (size_t i = 0; i < request->libraries.count; i++) {
        library = dlopen(request->libraries.items[i], RTLD_NOW | RTLD_GLOBAL);
        if (library == NULL) {
            stop_unloadable();
        }
    }
    void *function = dlsym(library, request->function);
    if (function == NULL) {
        stop_unloadable();
    }
    return function;
}

_Noreturn void request_run(const struct request *request, int faults)
{
    bool reporting = faults != REPORT_FD;
    struct bytes cases = {0};
    if (reporting || request->signature != NULL) {
        cases = map_file(CASES_FD, "cases", faults);
    }
    bool holds_private = set_private_apart(request, faults);
    load_trusted(&request->trusted, RTLD_NOW, faults);
    guards_install(request, reporting);
    enter_confinement(request, faults);
    if (reporting) {
        close(faults); /* From here on, nothing can be blamed on the host. */
    }
    if (holds_private) {
        proxy_serve();
    }

    union function function = {load_function(request)};
    int status = 0;
    if (request->signature == NULL) {
        optind = 0;
        status = function.main(request->argc, request->argv);
    } else {
        call_cases(request, function.exercise, cases, reporting);
    }
    fflush(NULL);
    _exit(status);
}
