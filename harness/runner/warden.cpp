#include "warden.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <climits>
#include <cstdlib>

#include "family.hpp"
#include "trouble.hpp"

namespace golf {
namespace {

// The headers of an older kernel lack these.
constexpr unsigned kLetItRun = 1;  // SECCOMP_USER_NOTIF_FLAG_CONTINUE, from Linux 5.5.
/// It changes nothing here, but a kernel that knows this flag also knows the one above.
constexpr unsigned kFromLinux57 = 1U << 4;

class Locked {
  public:
    explicit Locked(pthread_mutex_t& lock) : lock_(lock) { pthread_mutex_lock(&lock_); }
    Locked(const Locked&) = delete;
    ~Locked() { pthread_mutex_unlock(&lock_); }

  private:
    pthread_mutex_t& lock_;
};

/// Empty for a file that is not there.
std::string realPath(const std::string& path) {
    char buffer[PATH_MAX];
    return realpath(path.c_str(), buffer) == nullptr ? "" : buffer;
}

std::string textAt(const std::string& process, std::uint64_t address) {
    const Descriptor memory(open((process + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
    char buffer[PATH_MAX] = {};
    pread(memory.number(), buffer, sizeof buffer - 1, static_cast<off_t>(address));
    return buffer;
}

/// Whether the path names a stream that the program has open already, or the bin.
bool isStream(const std::string& path) {
    return path == "/dev/null" || path.rfind("/dev/std", 0) == 0 ||
           path.rfind("/dev/fd/", 0) == 0 || path.rfind("/proc/self/fd/", 0) == 0;
}

/// The path as the user would name it, even if its last part is still to be created.
std::string located(const std::string& start, const std::string& path) {
    if (isStream(path)) return path;
    const std::string whole = path[0] == '/' ? path : realPath(start) + "/" + path;
    const std::size_t name = whole.rfind('/');
    const std::string folder = realPath(whole.substr(0, name));
    std::string real = realPath(path.empty() ? start : whole);
    if (!real.empty()) return real;
    return folder.empty() ? whole : folder + whole.substr(name);
}

/// The files that a call names. Another thread may change them before the kernel looks, so they
/// serve a message, and never a permission.
std::vector<std::string> pathsIn(const Call& call, const seccomp_notif& request) {
    const std::string process = "/proc/" + std::to_string(request.pid);
    std::string start = process + "/cwd";
    std::vector<std::string> paths;
    for (int at = 0; call.arguments[at] != '\0'; ++at) {
        const char role = call.arguments[at];
        const auto descriptor = static_cast<int>(request.data.args[at]);
        if (role == 'd' || role == 'n') {
            start = process;
            start += descriptor == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(descriptor);
        }
        if (role == 'n') paths.push_back(located(start, ""));
        if (role == 'p') paths.push_back(located(start, textAt(process, request.data.args[at])));
    }
    return paths;
}

/// A group counts as its leader, and -1 as the first process of all.
bool aimsAtFamily(const seccomp_notif& request) {
    const auto target = static_cast<pid_t>(request.data.args[0]);
    if (target == INT_MIN) return false;
    return isFamily(target == 0 ? getpgid(static_cast<pid_t>(request.pid)) : std::abs(target));
}

}  // namespace

long installFilter(std::vector<sock_filter> filter, unsigned flags) {
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    // Without this flag, older kernels turn on a defence against speculation that slows programs.
    const long result = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
    const bool unknownFlag = result < 0 && errno == EINVAL && flags == 0;
    return unknownFlag ? syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program) : result;
}

Warden* Warden::appoint(bool landlock) {
    static auto* const warden = new Warden(landlock);
    const Locked locked(warden->lock_);  // The thread must start first, to be outside the filter.
    pthread_t thread{};
    if (pthread_create(&thread, nullptr, serve, warden) != 0) return nullptr;
    const unsigned flags = SECCOMP_FILTER_FLAG_NEW_LISTENER | kFromLinux57;
    warden->listener_ = static_cast<int>(installFilter(filterFor({true, landlock}), flags));
    return warden->listener_ < 0 ? nullptr : warden;
}

void Warden::setFolder(const std::string& folder) {
    const std::string real = realPath(folder);
    const Locked locked(lock_);
    folder_ = real + "/";
}

std::string Warden::takeDenial() {
    const Locked locked(lock_);
    return std::exchange(denial_, "");
}

bool Warden::takeActivity() {
    const Locked locked(lock_);
    return std::exchange(activity_, false);
}

void* Warden::serve(void* self) {
    Warden& warden = *static_cast<Warden*>(self);
    { const Locked untilAppointed(warden.lock_); }
    while (warden.listener_ >= 0) {
        seccomp_notif request{};
        // Either call fails if the program has been killed in the meantime.
        if (ioctl(warden.listener_, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) continue;
        seccomp_notif_resp ruling = warden.ruleOn(request);
        ioctl(warden.listener_, SECCOMP_IOCTL_NOTIF_SEND, &ruling);
    }
    return nullptr;
}

seccomp_notif_resp Warden::ruleOn(const seccomp_notif& request) {
    const seccomp_notif_resp run{request.id, 0, 0, kLetItRun};
    if (static_cast<pid_t>(request.pid) == getpid()) return run;  // The runner itself asks.
    const Call& call = *callIn(request.data);
    if ((call.risk == Risk::Signals || call.risk == Risk::Tunes) && aimsAtFamily(request)) {
        return run;
    }
    const std::vector<std::string> paths = pathsIn(call, request);
    const Locked locked(lock_);
    activity_ = true;
    if (call.risk == Risk::ChangesMode) {
        const auto mode = request.data.args[std::string_view(call.arguments).find('m')];
        if (changeMode(paths[0], static_cast<mode_t>(mode))) return {request.id, 0, 0, 0};
    }
    const bool leftToLandlock =
        landlock_ && (call.risk == Risk::Opens || call.risk == Risk::ChangesFile);
    bool denied = !leftToLandlock;
    std::string deed = call.verb;
    for (const std::string& path : paths) {
        denied = denied || !(isOwn(path) || isStream(path));
        deed.append(&path == &paths.front() ? " " : " to ").append(path);
    }
    if (denied && denial_.empty()) denial_ = deed;
    return leftToLandlock ? run : seccomp_notif_resp{request.id, 0, -EPERM, 0};
}

bool Warden::isOwn(const std::string& path) const {
    return path.rfind(folder_, 0) == 0;
}

/// Does it for the program, on a file that is held open so that it cannot be swapped for another.
bool Warden::changeMode(const std::string& path, mode_t mode) const {
    const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    const std::string held = "/proc/self/fd/" + std::to_string(file.number());
    return isOwn(realPath(held)) && chmod(held.c_str(), mode & ACCESSPERMS) == 0;
}

}  // namespace golf
