// older LACKS COMMAND...: runs the command on a kernel that seems to lack Landlock (l), seccomp's
// listeners (w), or seccomp altogether (s).
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int main(int count, char** words) {
    unsigned allow = SECCOMP_RET_ALLOW, missing = SECCOMP_RET_ERRNO | ENOSYS;
    unsigned no_seccomp = strchr(words[1], 's') ? missing : allow;
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, 444, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, strchr(words[1], 'l') ? missing : allow),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_seccomp, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, allow),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 24),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, SECCOMP_FILTER_FLAG_NEW_LISTENER, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, strchr(words[1], 'w') ? SECCOMP_RET_ERRNO | EBUSY : no_seccomp),
        BPF_STMT(BPF_RET | BPF_K, no_seccomp),
    };
    struct sock_fprog filter = {sizeof rules / sizeof *rules, rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &filter)) return 99;
    execv(words[2], words + 2);
    return 98;
}
