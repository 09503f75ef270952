// What both kinds of print proof share: seccomp filters, the streams, and stopping the program.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stdio_ext.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstddef>
#include <cstdio>
#ifdef GOLF_IOSTREAM
#include <iostream>
#endif

// A golfed program may write past its last global, where ours would lie. A thread's own variables
// are far from there. tcc cannot link those, so its helper is built with this defined as nothing.
#ifndef GOLF_OUT_OF_REACH
#define GOLF_OUT_OF_REACH __attribute__((tls_model("initial-exec"))) __thread
#endif

namespace golf_proof {

/// Real-time signals, by which golfbench/score/proof.py learns why a program was stopped.
enum Cause { kReachesOut = 40, kDoesNotReturn, kRunsOutside, kNoSeccomp, kNoProcess };

/// Ends the program with the signal for a cause, whatever it has done to that signal.
inline void fail(Cause cause) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    std::signal(cause, SIG_DFL);
    std::raise(cause);
}

inline void flushOutput() {
#ifdef GOLF_IOSTREAM
    std::cout.flush();
#endif
    std::fflush(stdout);
}

inline void dropBufferedInput() {
#ifdef GOLF_IOSTREAM
    if (std::cin.rdbuf() != nullptr && std::cin.rdbuf()->in_avail() > 0) std::cin.rdbuf(nullptr);
#endif
    __fpurge(stdin);
}

constexpr sock_filter load(unsigned offset) {
    return BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset);
}

constexpr sock_filter loadArgument(unsigned index) {
    constexpr unsigned kLowWord = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4 : 0;
    return load(offsetof(seccomp_data, args) + index * sizeof(__u64) + kLowWord);
}

constexpr sock_filter skipUnless(unsigned value, unsigned char count) {
    return BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, count);
}

constexpr sock_filter skipIfAbove(unsigned value, unsigned char count) {
    return BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, value, count, 0);
}

constexpr sock_filter answer(unsigned action) {
    return BPF_STMT(BPF_RET | BPF_K, action);
}

constexpr sock_filter kAllow = answer(SECCOMP_RET_ALLOW);
constexpr sock_filter kKill = answer(SECCOMP_RET_KILL);

template <std::size_t Count>
void confine(const sock_filter (&rules)[Count]) {
    const sock_fprog filter = {Count, const_cast<sock_filter*>(rules)};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0) {
        fail(kNoSeccomp);
    }
}

/// Each of these returns true to run a print call, and false when that call is over and undone.
bool enterCopy();
bool enterInPlace();
[[noreturn]] void leaveCopy();
[[noreturn]] void leaveInPlace();

}  // namespace golf_proof
