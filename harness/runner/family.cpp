#include "family.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "scratch.hpp"
#include "trouble.hpp"

namespace golf {
namespace {

/// A file under /proc, or nothing where its process has just ended.
std::string readProc(const std::string& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    char buffer[4096];
    for (ssize_t got = 0; (got = read(file.number(), buffer, sizeof buffer)) > 0;) {
        text.append(buffer, got);
    }
    return text;
}

std::string folderOf(pid_t process) {
    return "/proc/" + std::to_string(process);
}

struct Status {
    pid_t parent = 0;
    /// The CPU time includes that of the children which it has waited for.
    Activity activity{0, true};
};

/// See proc(5) for the fields.
Status statusOf(const std::string& folder) {
    const std::string stat = readProc(folder + "/stat");
    const std::size_t nameEnd = stat.rfind(')');
    if (nameEnd == std::string::npos) return {};
    char state = 0;
    pid_t parent = 0;
    long ticks[4] = {};
    std::sscanf(&stat[nameEnd], ") %c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld",
                &state, &parent, &ticks[0], &ticks[1], &ticks[2], &ticks[3]);
    const auto total = static_cast<double>(ticks[0] + ticks[1] + ticks[2] + ticks[3]);
    const bool awake = state == 'R' || state == 'D';
    return {parent, {total / static_cast<double>(sysconf(_SC_CLK_TCK)), awake}};
}

std::vector<pid_t> childrenOf(pid_t process) {
    static const bool kernelListsThem = access("/proc/thread-self/children", R_OK) == 0;
    std::vector<pid_t> children;
    if (!kernelListsThem) {  // As in some containers. Asking every process is far slower.
        for (const std::string& name : namesIn("/proc")) {
            const pid_t other = std::atoi(name.c_str());
            if (other > 0 && statusOf(folderOf(other)).parent == process) children.push_back(other);
        }
        return children;
    }
    const std::string threads = folderOf(process) + "/task/";
    for (const std::string& name : namesIn(threads)) {
        std::string text = readProc(threads + name + "/children");
        char* at = text.data();
        while (const long pid = std::strtol(at, &at, 10)) {
            children.push_back(static_cast<pid_t>(pid));
        }
    }
    return children;
}

void addChildren(pid_t parent, Activity& total) {
    for (const pid_t child : childrenOf(parent)) {
        const std::string threads = folderOf(child) + "/task/";
        total.cpuSeconds += statusOf(folderOf(child)).activity.cpuSeconds;
        for (const std::string& name : namesIn(threads)) {
            total.awake = statusOf(threads + name).activity.awake || total.awake;
        }
        addChildren(child, total);
    }
}

}  // namespace

void adoptOrphans() {
    if (statusOf(folderOf(getpid())).parent != getppid()) {
        throw Trouble{"/proc is not mounted, and programs cannot be timed or ended without it"};
    }
    must(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "cannot adopt the processes of a program");
}

bool isFamily(pid_t process) {
    while (process > 1) {
        process = statusOf(folderOf(process)).parent;
        if (process == getpid()) return true;
    }
    return false;
}

Activity familyActivity() {
    Activity total;
    addChildren(getpid(), total);
    return total;
}

void endFamily() {
    while (waitpid(-1, nullptr, WNOHANG | __WALL) >= 0) {
        // A child keeps its id until it is waited for, so these cannot name another process. A
        // signal to its whole group cannot be outrun by forking, and in the runner's own session
        // no group holds a stranger.
        const std::vector<pid_t> children = childrenOf(getpid());
        for (const pid_t child : children) {
            const pid_t group = getpgid(child);
            if (group > 1 && group != getpgrp() && getsid(0) == getpid()) kill(-group, SIGKILL);
            kill(child, SIGKILL);
        }
        for (const pid_t child : children) waitpid(child, nullptr, __WALL);
    }
}

}  // namespace golf
