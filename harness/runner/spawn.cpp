#include "spawn.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

namespace golf {
namespace {

/// Shared with the child, which uses the runner's memory until it has started the program.
struct Birth {
    const Command& command;
    /// Null for a program in the foreground.
    const Streams* streams;
    const Sandbox& sandbox;
    std::vector<char*> arguments{};
    std::vector<char*> environment{};
    int error = 0;
};

void addPointers(const std::vector<std::string>& texts, std::vector<char*>& pointers) {
    for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
}

/// A hard limit may be lower than what is wanted. The harness names it if the program then dies.
/// Every child inherits the same limits, so only the first has to ask for them.
void setLimit(decltype(RLIMIT_AS) kind, rlim_t wanted) {
    static rlimit inherited[RLIM_NLIMITS];
    static bool known[RLIM_NLIMITS];
    if (!std::exchange(known[kind], true)) getrlimit(kind, &inherited[kind]);
    const rlimit limit{std::min(wanted, inherited[kind].rlim_max), inherited[kind].rlim_max};
    if (limit.rlim_cur != inherited[kind].rlim_cur) setrlimit(kind, &limit);
}

void setApart(const Limits& limits, const Streams& streams) {
    setpgid(0, 0);
    setLimit(RLIMIT_CPU, RLIM_INFINITY);
    setLimit(RLIMIT_FSIZE, limits.fileSize);
    setLimit(RLIMIT_STACK, limits.stack);
    setLimit(RLIMIT_AS, limits.memory == 0 ? RLIM_INFINITY : limits.memory);
    dup2(streams.input.number(), STDIN_FILENO);
    dup2(streams.output.number(), STDOUT_FILENO);
    dup2(streams.errors.number(), STDERR_FILENO);
}

int becomeProgram(void* shared) {
    Birth& birth = *static_cast<Birth*>(shared);
    prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
    if (birth.sandbox.enter() && chdir(birth.command.folder.c_str()) == 0) {
        setLimit(RLIMIT_CORE, 0);
        if (birth.streams != nullptr) setApart(birth.command.limits, *birth.streams);
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, nullptr);
        execve(birth.command.path.c_str(), birth.arguments.data(), birth.environment.data());
    }
    birth.error = errno;
    return 1;
}

pid_t start(Birth birth, const std::vector<std::string>& moreArguments) {
    addPointers(birth.command.arguments, birth.arguments);
    addPointers(moreArguments, birth.arguments);
    birth.arguments.push_back(nullptr);
    addPointers(birth.command.environment, birth.environment);
    birth.environment.push_back(nullptr);
    // This is what posix_spawn does, but that has no way to set limits.
    alignas(16) static char stack[1 << 16];
    const pid_t pid =
        clone(becomeProgram, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD, &birth);
    if (pid > 0 && birth.error == 0) return pid;
    const int error = pid < 0 ? errno : birth.error;
    throw Trouble{birth.command.path + ": cannot be started: " + std::strerror(error)};
}

}  // namespace

pid_t spawn(const Command& command, const std::vector<std::string>& moreArguments,
            const Streams& streams, const Sandbox& sandbox) {
    return start({command, &streams, sandbox}, moreArguments);
}

pid_t spawnInForeground(const std::vector<std::string>& arguments, const std::string& folder,
                        const Sandbox& sandbox) {
    Command command{arguments[0], arguments, {}, folder, {}};
    for (char** each = environ; *each != nullptr; ++each) command.environment.emplace_back(*each);
    return start({command, nullptr, sandbox}, {});
}

}  // namespace golf
