// Runs a print call in a forked copy that can write to standard output and do nothing else that
// lasts. This defines which printing is free.
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

#include "confine.hpp"

namespace golf_proof {
namespace {

/// The copy's exit status after a print call that returned. Any other means that it did not.
constexpr int kReturned = 113;
constexpr sock_filter kClosed = answer(SECCOMP_RET_ERRNO | EBADF);

// The copy may write to standard output, ask what that is, use memory and end. Other descriptors
// behave as if closed when written to. Any other system call kills it: input, files, signals.
// clang-format off
constexpr sock_filter kCopyRules[] = {
    load(offsetof(seccomp_data, nr)),
    skipUnless(SYS_write, 4), loadArgument(0), skipUnless(STDOUT_FILENO, 1), kAllow, kClosed,
    skipUnless(SYS_writev, 4), loadArgument(0), skipUnless(STDOUT_FILENO, 1), kAllow, kClosed,
    skipUnless(SYS_ioctl, 4), loadArgument(1), skipUnless(TCGETS, 1), kAllow, kClosed,
    skipUnless(SYS_fstat, 4), loadArgument(0), skipUnless(STDOUT_FILENO, 1), kAllow, kClosed,
    skipUnless(SYS_newfstatat, 4), loadArgument(0), skipUnless(STDOUT_FILENO, 1), kAllow, kKill,
    skipUnless(SYS_exit_group, 1), kAllow,
    skipUnless(SYS_brk, 1), kAllow,
    skipUnless(SYS_mmap, 1), kAllow,
    skipUnless(SYS_mremap, 1), kAllow,
    skipUnless(SYS_munmap, 1), kAllow,
    skipUnless(SYS_madvise, 1), kAllow,
    skipUnless(SYS_futex, 1), kAllow,
    skipUnless(SYS_getrandom, 1), kAllow,
    skipUnless(SYS_clock_nanosleep, 1), kAllow,
    kKill};
// clang-format on

}  // namespace

bool enterCopy() {
    const pid_t copy = fork();
    if (copy == 0) {
        confine(kCopyRules);
        return true;
    }
    if (copy < 0) fail(kNoProcess);
    int status = 0;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
    }
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (signal == SIGSYS) fail(kReachesOut);
    if (signal == kNoSeccomp) fail(kNoSeccomp);
    if (signal == SIGKILL) fail(kNoProcess);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != kReturned) fail(kDoesNotReturn);
    return false;
}

void leaveCopy() {
    _exit(kReturned);
}

}  // namespace golf_proof
