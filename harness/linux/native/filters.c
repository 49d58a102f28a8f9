/* Writes a seccomp program to standard output: `filters compile` or
 * `filters run`. The build runs it, so that no check pays for libseccomp. */
#include <errno.h>
#include <fcntl.h>
#include <seccomp.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Enough to load a library, compute and print. glibc's qsort picks its method
 * by sysinfo, and by rubbish on the stack if that fails. */
static const char *const for_both[] = {
    "brk",         "clock_getres",   "clock_gettime",
    "close",       "exit",           "exit_group",
    "fstat",       "futex",          "getcwd",
    "getpid",      "getrandom",      "getrusage",
    "gettid",      "gettimeofday",   "lseek",
    "madvise",

    "mprotect",    "mremap",         "munmap",
    "newfstatat",  "pread64",        "read",
    "readv",       "rt_sigaction",   "rt_sigreturn",
    "sched_yield", "rt_sigprocmask", "sigaltstack",
    "time",        "times",          "write",
    "writev",      "ftruncate",      "sysinfo",
    NULL,
};

/* The compiler's programs also start up, and make files. None forks. */
static const char *const for_compiling[] = {
    "access",
    "arch_prctl",
    "dup",
    "dup2",
    "dup3",
    "execve",
    "faccessat",
    "faccessat2",
    "getdents64",
    "getegid",
    "geteuid",
    "getgid",
    "getuid",
    "lstat",
    "open",
    "openat",
    "pwrite64",
    "readlink",
    "readlinkat",
    "rename",
    "renameat",
    "rseq",
    "stat",
    "set_robust_list",
    "set_tid_address",
    "statx",
    "umask",
    "uname",
    "unlink",
    "unlinkat",
    "fcntl",
    NULL,
};

static bool allow_all(scmp_filter_ctx filter, const char *const *names)
{
    for (; *names != NULL; names++) {
        int call = seccomp_syscall_resolve_name(*names);
        if (seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 0) != 0) {
            return false;
        }
    }
    return true;
}

static bool allow_opening_to_read(scmp_filter_ctx filter)
{
    struct scmp_arg_cmp read_only =
        SCMP_A2(SCMP_CMP_MASKED_EQ, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY);
    return seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(openat), 1,
                            read_only) == 0;
}

/* Shared memory can be filled without showing in the process's own size. */
static bool allow_private_memory(scmp_filter_ctx filter)
{
    return seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(mmap), 1,
                            SCMP_A3(SCMP_CMP_MASKED_EQ, MAP_SHARED, 0)) == 0;
}

static bool allow_reading_own_limits(scmp_filter_ctx filter)
{
    return seccomp_rule_add(filter, SCMP_ACT_ALLOW, SCMP_SYS(prlimit64), 2,
                            SCMP_A0(SCMP_CMP_EQ, 0, 0),
                            SCMP_A2(SCMP_CMP_EQ, 0, 0)) == 0;
}

int main(int argc, char **argv)
{
    bool compiling = argc > 1 && strcmp(argv[1], "compile") == 0;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    bool written = filter != NULL && allow_all(filter, for_both) &&
                   allow_private_memory(filter) &&
                   allow_reading_own_limits(filter) &&
                   (compiling ? allow_all(filter, for_compiling)
                              : allow_opening_to_read(filter)) &&
                   seccomp_export_bpf(filter, STDOUT_FILENO) == 0;
    seccomp_release(filter);
    if (!written) {
        fputs("filters: libseccomp refused a rule\n", stderr);
    }
    return written ? 0 : 1;
}
