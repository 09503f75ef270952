#include "hand_over.hpp"

#include <sys/wait.h>

#include <csignal>

#include "family.hpp"
#include "scratch.hpp"
#include "spawn.hpp"

namespace golf {

int handOver(const std::vector<std::string>& arguments, Guard guard, const std::string& parent) {
    // The keys that stop a job signal the program too, and it decides what they mean.
    sigset_t awaited;
    sigemptyset(&awaited);
    for (const int number : {SIGCHLD, SIGINT, SIGQUIT, SIGTSTP, SIGTERM, SIGHUP}) {
        sigaddset(&awaited, number);
    }
    sigprocmask(SIG_BLOCK, &awaited, nullptr);
    const Scratch scratch(parent);
    Sandbox sandbox(guard);
    sandbox.setFolder(scratch.runFolder());
    const pid_t program = spawnInForeground(arguments, scratch.runFolder(), sandbox);
    int status = 0;
    for (bool over = false; !over;) {
        const int number = sigwaitinfo(&awaited, nullptr);
        if (number == SIGTERM || number == SIGHUP) kill(program, number);
        if (waitpid(program, &status, WNOHANG | WUNTRACED) != program) continue;
        over = !WIFSTOPPED(status);
        if (!over) std::raise(SIGSTOP);
    }
    endFamily();
    constexpr int kSignalled = 128;
    return WIFSIGNALED(status) ? kSignalled + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace golf
