/* Resource limits, a change of user, Landlock and seccomp, in that order. */
#include "confine.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Every right of Landlock's first version. The filters deny what later versions
 * added: truncating by name, sockets and signals. */
static const uint64_t all_rights = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1;

int ruleset_create(void)
{
    struct landlock_ruleset_attr handled = {.handled_access_fs = all_rights};
    return (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled,
                        0);
}

bool ruleset_allow(int ruleset, const char *path, bool writable)
{
    struct landlock_path_beneath_attr rule = {
        .allowed_access =
            LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE,
        .parent_fd = open(path, O_PATH | O_CLOEXEC),
    };
    if (rule.parent_fd < 0) {
        return errno == ENOENT; /* What does not exist needs no rule. */
    }
    if (writable) {
        rule.allowed_access |= LANDLOCK_ACCESS_FS_WRITE_FILE |
                               LANDLOCK_ACCESS_FS_MAKE_REG |
                               LANDLOCK_ACCESS_FS_REMOVE_FILE;
    }
    long added = syscall(SYS_landlock_add_rule, ruleset,
                         LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
    return added == 0;
}

/* A host whose own limit is lower fails here, and not later as a student. */
static bool limit(int resource, rlim_t most)
{
    return most == 0 || setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

static bool become(uid_t user)
{
    /* glibc's wrappers would also change a parent that shares our memory. */
    return syscall(SYS_setgroups, 0, NULL) == 0 &&
           syscall(SYS_setresgid, user, user, user) == 0 &&
           syscall(SYS_setresuid, user, user, user) == 0;
}

const char *confine(const struct confinement *confinement)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (!limit(RLIMIT_CPU, confinement->cpu_seconds)) {
        return "ulimit -t";
    }
    if (!limit(RLIMIT_AS, confinement->address_space)) {
        return "ulimit -v";
    }
    if (!limit(RLIMIT_FSIZE, confinement->file_size)) {
        return "ulimit -f";
    }
    if (!limit(RLIMIT_STACK, confinement->stack_size)) {
        return "ulimit -s";
    }
    if (confinement->user != 0 && !become(confinement->user)) {
        return "setresuid";
    }
    /* After the change of user, which would clear it. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);

    if (confinement->ruleset != 0 || confinement->filter != NULL) {
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    }
    if (confinement->ruleset != 0 &&
        syscall(SYS_landlock_restrict_self, confinement->ruleset, 0) != 0) {
        return "Landlock";
    }
    struct sock_fprog program = {
        .len = confinement->filter_size / sizeof(struct sock_filter),
        .filter = (struct sock_filter *)confinement->filter,
    };
    if (confinement->filter != NULL &&
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
        return "seccomp";
    }
    return NULL;
}
