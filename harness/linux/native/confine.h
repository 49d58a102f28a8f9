/* What a process gives up before it touches a learner's code. */
#ifndef CONFINE_H
#define CONFINE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/resource.h>
#include <sys/types.h>

/* A field left at 0 imposes nothing. */
struct confinement {
    rlim_t cpu_seconds;
    rlim_t address_space;
    rlim_t file_size;
    rlim_t stack_size;
    uid_t user;
    int ruleset;        /* a descriptor from ruleset_create */
    const void *filter; /* a seccomp program, from filters.c */
    size_t filter_size;
};

/* Confines this process for good. Returns NULL, or the name of the step that
 * failed, with errno set. Makes system calls only, so it is safe after vfork. */
const char *confine(const struct confinement *confinement);

/* A Landlock ruleset that allows nothing yet; -1 where the kernel has none. */
int ruleset_create(void);

/* Allows reading and running `path` and all below it, and writing if asked. */
bool ruleset_allow(int ruleset, const char *path, bool writable);

#endif
