// The system calls with which a program could do harm, and the seccomp filter that catches them.
// Calls that need a privilege are not listed, because the sandbox takes the privileges away.
#pragma once

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/types.h>

#include <string_view>
#include <vector>

namespace golf {

enum class Risk {
    Opens,        ///< Harmless, unless its flags ask to write.
    ChangesFile,  ///< Landlock confines it to the scratch folder.
    ChangesMode,  ///< Landlock does not see it.
    Signals,      ///< The first argument names the process, or its group.
    Tunes,        ///< The same, but 0 names the caller.
    Controls,     ///< ioctl, which is harmless for a few requests.
    Owns,         ///< fcntl, which can have the kernel signal another process.
    Always,
};

struct Call {
    int number;
    /// Its number for a 32-bit x86 program, and for `int 0x80` in golfed machine code.
    int number386;
    Risk risk;
    /// Completes "the sandbox did not let it ...". The paths follow.
    const char* verb;
    /// A letter for each argument: p is a path, d the descriptor of the folder that the next path
    /// starts from, n the descriptor of the file itself, f the flags of an open, and m a mode.
    const char* arguments = "";
};

/// Null for a call that is not listed.
const Call* callIn(const seccomp_data& data);

struct Policy {
    /// Whether a warden rules on each risky call. Otherwise the filter alone has to.
    bool warden = false;
    bool landlock = false;
    /// With no warden, the one process that may be signalled.
    pid_t self = 0;
};

/// Empty on a kind of machine whose calls are not known.
std::vector<sock_filter> filterFor(const Policy& policy);

}  // namespace golf
