#include "calls.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>

namespace golf {
namespace {

#if defined(__x86_64__)
constexpr unsigned kNative = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__) && defined(__AARCH64EL__)
constexpr unsigned kNative = AUDIT_ARCH_AARCH64;
#else
constexpr unsigned kNative = 0;
#endif

constexpr int kAbsent = -1;
/// The calls from Linux 5.1 on have the same numbers everywhere, and are reported as missing. That
/// covers io_uring and whatever is added later. C libraries fall back on the older calls.
constexpr unsigned kFirstModern = 424;
constexpr unsigned kFirstOfLandlock = 444;
constexpr unsigned kLastOfLandlock = 446;

constexpr const char* kMode = "change the mode of";
constexpr const char* kOwner = "change the owner of";
constexpr const char* kDate = "change the date of";
constexpr const char* kAttributes = "change the attributes of";
constexpr const char* kConnect = "open a connection";
constexpr const char* kSignal = "signal a process outside its family";
constexpr const char* kTune = "change another process";
constexpr const char* kTrace = "trace a process";
constexpr const char* kShare = "use memory, queues or keys that other processes share";
constexpr const char* kNotify = "have the kernel signal a process";

constexpr Call kCalls[] = {
    {SYS_openat, 295, Risk::Opens, "write to", "dpf"},
    {SYS_ioctl, 54, Risk::Controls, "type into a terminal, or control a device"},
    {SYS_fcntl, 55, Risk::Owns, kNotify},
    {SYS_prlimit64, 340, Risk::Tunes, kTune},
    {SYS_unlinkat, 301, Risk::ChangesFile, "remove", "dp"},
    {SYS_mkdirat, 296, Risk::ChangesFile, "create", "dp"},
    {SYS_mknodat, 297, Risk::ChangesFile, "create", "dp"},
    {SYS_symlinkat, 304, Risk::ChangesFile, "create", ".dp"},
    {SYS_linkat, 303, Risk::ChangesFile, "link", "dpdp"},
    {SYS_renameat, 302, Risk::ChangesFile, "move", "dpdp"},
    {SYS_renameat2, 353, Risk::ChangesFile, "move", "dpdp"},
    {SYS_fchmod, 94, Risk::ChangesMode, kMode, "nm"},
    {SYS_fchmodat, 306, Risk::ChangesMode, kMode, "dpm"},
    {SYS_truncate, 92, Risk::Always, "truncate", "p"},
    {SYS_fchown, 95, Risk::Always, kOwner, "n"},
    {SYS_fchownat, 298, Risk::Always, kOwner, "dp"},
    {SYS_utimensat, 320, Risk::Always, kDate, "dp"},
    {SYS_setxattr, 226, Risk::Always, kAttributes, "p"},
    {SYS_lsetxattr, 227, Risk::Always, kAttributes, "p"},
    {SYS_fsetxattr, 228, Risk::Always, kAttributes, "n"},
    {SYS_removexattr, 235, Risk::Always, kAttributes, "p"},
    {SYS_lremovexattr, 236, Risk::Always, kAttributes, "p"},
    {SYS_fremovexattr, 237, Risk::Always, kAttributes, "n"},
    {SYS_socket, 359, Risk::Always, kConnect},
    {SYS_socketpair, 360, Risk::Always, kConnect},  // A datagram from one can go to any path.
    {SYS_kill, 37, Risk::Signals, kSignal},
    {SYS_tkill, 238, Risk::Signals, kSignal},
    {SYS_tgkill, 270, Risk::Signals, kSignal},
    {SYS_rt_sigqueueinfo, 178, Risk::Signals, kSignal},
    {SYS_rt_tgsigqueueinfo, 335, Risk::Signals, kSignal},
    {SYS_sched_setaffinity, 241, Risk::Tunes, kTune},
    {SYS_sched_setparam, 154, Risk::Tunes, kTune},
    {SYS_sched_setscheduler, 156, Risk::Tunes, kTune},
    {SYS_sched_setattr, 351, Risk::Tunes, kTune},
    {SYS_migrate_pages, 294, Risk::Tunes, kTune},
    {SYS_move_pages, 317, Risk::Tunes, kTune},
    {SYS_setpriority, 97, Risk::Always, "change a priority"},
    {SYS_ioprio_set, 289, Risk::Always, "change a priority"},
    {SYS_ptrace, 26, Risk::Always, kTrace},
    {SYS_process_vm_readv, 347, Risk::Always, kTrace},
    {SYS_process_vm_writev, 348, Risk::Always, kTrace},
    {SYS_perf_event_open, 336, Risk::Always, kTrace},
    {SYS_bpf, 357, Risk::Always, kTrace},
    {SYS_shmget, 395, Risk::Always, kShare},
    {SYS_shmat, 397, Risk::Always, kShare},
    {SYS_shmctl, 396, Risk::Always, kShare},
    {SYS_msgget, 399, Risk::Always, kShare},
    {SYS_msgsnd, 400, Risk::Always, kShare},
    {SYS_msgrcv, 401, Risk::Always, kShare},
    {SYS_msgctl, 402, Risk::Always, kShare},
    {SYS_semget, 393, Risk::Always, kShare},
    {SYS_semctl, 394, Risk::Always, kShare},
    {SYS_semop, kAbsent, Risk::Always, kShare},
    {SYS_semtimedop, 420, Risk::Always, kShare},
    {SYS_mq_open, 277, Risk::Always, kShare},
    {SYS_mq_unlink, 278, Risk::Always, kShare},
    {SYS_add_key, 286, Risk::Always, kShare},
    {SYS_request_key, 287, Risk::Always, kShare},
    {SYS_keyctl, 288, Risk::Always, kShare},
#ifdef __x86_64__
    {SYS_open, 5, Risk::Opens, "write to", "pf"},
    {SYS_creat, 8, Risk::ChangesFile, "write to", "p"},
    {SYS_unlink, 10, Risk::ChangesFile, "remove", "p"},
    {SYS_rmdir, 40, Risk::ChangesFile, "remove", "p"},
    {SYS_mkdir, 39, Risk::ChangesFile, "create", "p"},
    {SYS_mknod, 14, Risk::ChangesFile, "create", "p"},
    {SYS_symlink, 83, Risk::ChangesFile, "create", ".p"},
    {SYS_link, 9, Risk::ChangesFile, "link", "pp"},
    {SYS_rename, 38, Risk::ChangesFile, "move", "pp"},
    {SYS_chmod, 15, Risk::ChangesMode, kMode, "pm"},
    {SYS_chown, 182, Risk::Always, kOwner, "p"},
    {SYS_lchown, 16, Risk::Always, kOwner, "p"},
    {SYS_utime, 30, Risk::Always, kDate, "p"},
    {SYS_utimes, 271, Risk::Always, kDate, "p"},
    {SYS_futimesat, 299, Risk::Always, kDate, "dp"},
    // Only 32-bit programs have these: socketcall, ipc, and wider forms of the calls above.
    {kAbsent, 102, Risk::Always, kConnect},
    {kAbsent, 117, Risk::Always, kShare},
    {kAbsent, 193, Risk::Always, "truncate", "p"},
    {kAbsent, 198, Risk::Always, kOwner, "p"},
    {kAbsent, 207, Risk::Always, kOwner, "n"},
    {kAbsent, 212, Risk::Always, kOwner, "p"},
    {kAbsent, 221, Risk::Owns, kNotify},
    {kAbsent, 412, Risk::Always, kDate, "dp"},
#endif
};

/// The last four are TCGETS2 and its three setters, whose type clashes with the C library's.
constexpr unsigned kHarmlessRequests[] = {
    TCGETS,   TCSETS,   TCSETSW, TCSETSF, TCFLSH,   TCSBRK,     TIOCGWINSZ, TIOCGPGRP,  TIOCSPTLCK,
    TIOCGPTN, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, 0x802C542A, 0x402C542B, 0x402C542C, 0x402C542D};

using Code = std::vector<sock_filter>;

constexpr sock_filter kAllow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
constexpr sock_filter kRefuse = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM);
constexpr sock_filter kMissing = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS);
constexpr sock_filter kAskWarden = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF);

sock_filter load(std::size_t offset) {
    return BPF_STMT(BPF_LD | BPF_W | BPF_ABS, static_cast<unsigned>(offset));
}

/// Its low half, which is all that the kernel reads of an int.
sock_filter loadArgument(std::size_t index) {
    return load(offsetof(seccomp_data, args) + index * sizeof(__u64));
}

/// Adds `then`, which runs only if the loaded word passes the test, and must end in an answer.
void addIf(Code& code, unsigned short test, unsigned value, const Code& then) {
    const auto length = static_cast<unsigned char>(then.size());
    code.push_back({static_cast<unsigned short>(BPF_JMP | test | BPF_K), 0, length, value});
    code.insert(code.end(), then.begin(), then.end());
}

Code rulingOn(const Call& call, const Policy& policy) {
    const sock_filter doubt = policy.warden ? kAskWarden : kRefuse;
    const sock_filter onFiles = policy.landlock && !policy.warden ? kAllow : doubt;
    Code code;
    switch (call.risk) {
        case Risk::Opens:
            code = {loadArgument(std::string_view(call.arguments).find('f')),
                    BPF_STMT(BPF_ALU | BPF_AND | BPF_K, O_WRONLY | O_RDWR | O_TRUNC)};
            // These two empty a file without opening it for writing, which is what Landlock sees.
            addIf(code, BPF_JEQ, O_TRUNC, {kRefuse});
            addIf(code, BPF_JEQ, O_TRUNC | O_WRONLY | O_RDWR, {kRefuse});
            code.push_back(code.front());
            addIf(code, BPF_JSET, O_WRONLY | O_RDWR | O_CREAT, {onFiles});
            break;
        case Risk::ChangesFile:
            return {onFiles};
        case Risk::Signals:
        case Risk::Tunes:
            code = {loadArgument(0)};
            if (call.risk == Risk::Tunes) addIf(code, BPF_JEQ, 0, {kAllow});
            if (policy.self != 0) addIf(code, BPF_JEQ, policy.self, {kAllow});
            code.push_back(doubt);
            return code;
        case Risk::Controls:
            code = {loadArgument(1)};
            for (const unsigned request : kHarmlessRequests) {
                addIf(code, BPF_JEQ, request, {kAllow});
            }
            code.push_back(doubt);
            return code;
        case Risk::Owns: {
            code = {loadArgument(1)};
            for (const int request : {F_SETOWN, F_SETOWN_EX, F_SETLEASE}) {
                addIf(code, BPF_JEQ, request, {doubt});
            }
            // On a terminal, this flag alone sends signals to the job in the foreground.
            Code flags{loadArgument(2)};
            addIf(flags, BPF_JSET, O_ASYNC, {doubt});
            flags.push_back(kAllow);
            addIf(code, BPF_JEQ, F_SETFL, flags);
            break;
        }
        case Risk::ChangesMode:
        case Risk::Always:
            return {doubt};
    }
    code.push_back(kAllow);
    return code;
}

Code rulings(int Call::*number, const Policy& policy) {
    Code code{load(offsetof(seccomp_data, nr))};
    for (const Call& call : kCalls) {
        if (call.*number != kAbsent) addIf(code, BPF_JEQ, call.*number, rulingOn(call, policy));
    }
    addIf(code, BPF_JGT, kLastOfLandlock, {kMissing});
    addIf(code, BPF_JGE, kFirstOfLandlock, {kAllow});
    addIf(code, BPF_JGE, kFirstModern, {kMissing});
    code.push_back(kAllow);
    return code;
}

}  // namespace

const Call* callIn(const seccomp_data& data) {
    for (const Call& call : kCalls) {
        if ((data.arch == kNative ? call.number : call.number386) == data.nr) return &call;
    }
    return nullptr;
}

std::vector<sock_filter> filterFor(const Policy& policy) {
    if (kNative == 0) return {};
    Code code{load(offsetof(seccomp_data, arch))};
    for (const unsigned machine : {kNative, unsigned{AUDIT_ARCH_I386}}) {
        const Code own = rulings(machine == kNative ? &Call::number : &Call::number386, policy);
        // A test can skip only 255 instructions, so it skips a jump that can go further.
        code.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, machine, 1, 0));
        code.push_back(BPF_STMT(BPF_JMP | BPF_JA, static_cast<unsigned>(own.size())));
        code.insert(code.end(), own.begin(), own.end());
    }
    code.push_back(kMissing);
    return code;
}

}  // namespace golf
