// Linked into a variant's proof build: runs each print call in a forked copy that can write to
// standard output and do nothing else that lasts. GOLF_IOSTREAM is defined for a variant that uses
// the C++ streams; loading them into any other would change what it finds on its stack.
#include "proof.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio_ext.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstddef>
#include <cstdio>
#ifdef GOLF_IOSTREAM
#include <iostream>
#endif

namespace {

/// The copy's exit status after a print call that returned. Any other means that it did not.
constexpr int kReturned = 113;
constexpr unsigned kLowWord = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4 : 0;

/// Real-time signals, by which golfbench/score/proof.py learns why a program was stopped.
enum Cause { kReachesOut = 40, kDoesNotReturn, kRunsOutside, kNoSeccomp, kNoProcess };

/// How many print calls this process is inside; 0 in the program itself.
int depth = 0;

void flushOutput() {
#ifdef GOLF_IOSTREAM
    std::cout.flush();
#endif
    std::fflush(stdout);
}

/// Ends the program with the signal for a cause, whatever it has done to that signal.
void fail(Cause cause) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(cause, SIG_DFL);
    std::raise(cause);
}

constexpr sock_filter load(unsigned offset) {
    return BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset);
}

constexpr sock_filter loadArgument(unsigned index) {
    return load(offsetof(seccomp_data, args) + index * sizeof(__u64) + kLowWord);
}

constexpr sock_filter skipUnless(unsigned value, unsigned char count) {
    return BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count);
}

constexpr sock_filter answer(unsigned action) {
    return BPF_STMT(BPF_RET | BPF_K, action);
}

/// Lets the copy write to standard output, ask what that is, use memory and end. Other descriptors
/// behave as if closed when written to. Any other system call kills it: input, files, signals.
void confine() {
    constexpr sock_filter kAllow = answer(SECCOMP_RET_ALLOW);
    constexpr sock_filter kClosed = answer(SECCOMP_RET_ERRNO | EBADF);
    constexpr sock_filter kKill = answer(SECCOMP_RET_KILL);
    // clang-format off
    static sock_filter rules[] = {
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
    const sock_fprog filter = {sizeof rules / sizeof rules[0], rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
        fail(kNoSeccomp);
    }
}

void dropBufferedInput() {
#ifdef GOLF_IOSTREAM
    if (std::cin.rdbuf() != nullptr && std::cin.rdbuf()->in_avail() > 0) std::cin.rdbuf(nullptr);
#endif
    __fpurge(stdin);
}

}  // namespace

bool golf_proof_enter() {
    if (depth > 0) return ++depth > 0;
    const int savedErrno = errno;
    flushOutput();
    const pid_t copy = fork();
    if (copy == 0) {
        depth = 1;
        dropBufferedInput();
        confine();
    } else {
        if (copy < 0) fail(kNoProcess);
        int status = 0;
        while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
        }
        const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        if (signal == SIGSYS) fail(kReachesOut);
        if (signal == kNoSeccomp) fail(kNoSeccomp);
        if (signal == SIGKILL) fail(kNoProcess);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != kReturned) fail(kDoesNotReturn);
    }
    errno = savedErrno;
    return copy == 0;
}

int golf_proof_leave() {
    if (--depth > 0) return 0;
    flushOutput();
    _exit(kReturned);
}

void golf_proof_require_copy() {
    if (depth == 0) fail(kRunsOutside);
}

/// Shared memory would outlive the copy, so the variant's mappings are all private.
long privateMap(void* at, std::size_t size, int protection, int flags, int file,
                off_t offset) __asm__("mmap") __attribute__((weak));

long privateMap(void* at, std::size_t size, int protection, int flags, int file, off_t offset) {
    return syscall(SYS_mmap, at, size, protection, (flags & ~MAP_SHARED) | MAP_PRIVATE, file,
                   offset);
}
