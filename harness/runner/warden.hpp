// Rules on the risky system calls of confined programs, and remembers the first that it denied.
// It runs in a thread of its own, which is outside the seccomp filter.
#pragma once

#include <pthread.h>

#include <string>

#include "calls.hpp"

namespace golf {

class Warden {
  public:
    /// Puts the calling thread, and so each program that it starts, under the filter. That is done
    /// once, because compiling a filter takes as long as running a small program. Returns null
    /// where the kernel cannot hand calls to a warden. A warden lasts as long as the process.
    static Warden* appoint(bool landlock);

    /// Where programs may write from now on.
    void setFolder(const std::string& folder);
    /// What was denied since the last call, as in "remove /a/b"; empty if nothing was.
    std::string takeDenial();
    /// Whether a program has made any risky call since the last time that this was asked.
    bool takeActivity();

  private:
    explicit Warden(bool landlock) : landlock_(landlock) {}
    static void* serve(void* self);
    seccomp_notif_resp ruleOn(const seccomp_notif& request);
    [[nodiscard]] bool isOwn(const std::string& path) const;
    [[nodiscard]] bool changeMode(const std::string& path, mode_t mode) const;

    const bool landlock_;
    pthread_mutex_t lock_ = PTHREAD_MUTEX_INITIALIZER;
    int listener_ = -1;
    std::string folder_;
    std::string denial_;
    bool activity_ = false;
};

/// Installs a filter in the calling thread. Returns what the system call does.
long installFilter(std::vector<sock_filter> filter, unsigned flags = 0);

}  // namespace golf
