#include "signals.hpp"

#include <sys/signalfd.h>

#include <csignal>

#include "trouble.hpp"

namespace golf {
namespace {

int signalFile = -1;

/// Polls `watched` and the signals. A negative time never ends.
void pollWithSignals(std::vector<pollfd>& watched, double seconds) {
    watched.push_back({signalFile, POLLIN, 0});
    const auto whole = static_cast<time_t>(seconds);
    const timespec time{whole, static_cast<long>((seconds - static_cast<double>(whole)) * 1e9)};
    ppoll(watched.data(), watched.size(), seconds < 0 ? nullptr : &time, nullptr);
    signalfd_siginfo signal{};
    if (watched.back().revents != 0 && read(signalFile, &signal, sizeof signal) > 0 &&
        signal.ssi_signo != SIGCHLD) {
        throw Dismissed{};
    }
    watched.pop_back();
}

}  // namespace

void takeOverSignals() {
    sigset_t set;
    sigemptyset(&set);
    for (const int number : {SIGCHLD, SIGINT, SIGTERM, SIGHUP}) sigaddset(&set, number);
    signalFile = must(signalfd(-1, &set, SFD_CLOEXEC), "cannot wait for signals");
    // Blocked, these two become errors of the write that raises them.
    for (const int number : {SIGPIPE, SIGXFSZ}) sigaddset(&set, number);
    sigprocmask(SIG_SETMASK, &set, nullptr);
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
}

void awaitRequest() {
    std::vector<pollfd> watched{{STDIN_FILENO, POLLIN, 0}};
    while (watched[0].revents == 0) pollWithSignals(watched, -1);
}

void awaitEvents(std::vector<pollfd> watched, double seconds) {
    watched.push_back({STDIN_FILENO, 0, 0});  // With no events asked for, only its end shows.
    pollWithSignals(watched, seconds);
    if (watched.back().revents != 0) throw Dismissed{};
}

}  // namespace golf
