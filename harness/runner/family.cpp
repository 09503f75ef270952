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

const std::string kThisThread = "/proc/thread-self";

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

std::vector<pid_t> childrenOf(const std::string& thread) {
    std::string text = readProc(thread + "/children");
    std::vector<pid_t> children;
    char* at = text.data();
    while (const long pid = std::strtol(at, &at, 10)) children.push_back(static_cast<pid_t>(pid));
    return children;
}

/// The CPU time includes that of the children which it has waited for. See proc(5) for the fields.
Activity activityOf(const std::string& folder) {
    const std::string stat = readProc(folder + "/stat");
    const std::size_t nameEnd = stat.rfind(')');
    if (nameEnd == std::string::npos) return {0, true};
    char state = 0;
    long ticks[4] = {};
    std::sscanf(&stat[nameEnd], ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld",
                &state, &ticks[0], &ticks[1], &ticks[2], &ticks[3]);
    const auto total = static_cast<double>(ticks[0] + ticks[1] + ticks[2] + ticks[3]);
    return {total / static_cast<double>(sysconf(_SC_CLK_TCK)), state == 'R' || state == 'D'};
}

void addChildren(const std::string& parent, Activity& total) {
    for (const pid_t child : childrenOf(parent)) {
        const std::string process = "/proc/" + std::to_string(child);
        const std::string threads = process + "/task/";
        total.cpuSeconds += activityOf(process).cpuSeconds;
        for (const std::string& name : namesIn(threads)) {
            total.awake = activityOf(threads + name).awake || total.awake;
            addChildren(threads + name, total);
        }
    }
}

}  // namespace

void adoptOrphans() {
    const std::string list = kThisThread + "/children";
    must(access(list.c_str(), R_OK), list);
    must(prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "cannot adopt the processes of a program");
}

Activity familyActivity() {
    Activity total;
    addChildren(kThisThread, total);
    return total;
}

void endFamily() {
    while (waitpid(-1, nullptr, WNOHANG | __WALL) >= 0) {
        // A child keeps its id until it is waited for, so these cannot name another process.
        const std::vector<pid_t> children = childrenOf(kThisThread);
        for (const pid_t child : children) kill(child, SIGKILL);
        for (const pid_t child : children) waitpid(child, nullptr, __WALL);
    }
}

}  // namespace golf
