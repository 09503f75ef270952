#include "sandbox.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <algorithm>

#include "warden.hpp"

namespace golf {
namespace {

// Landlock's interface, which the headers of an older kernel lack. See landlock(7).
constexpr long kCreateRuleset = 444;
constexpr long kAddRule = 445;
constexpr long kRestrictSelf = 446;
constexpr int kAskVersion = 1;
constexpr int kPathBeneath = 1;
constexpr std::uint64_t kWriteFile = 1 << 1;
constexpr std::uint64_t kMakeOrRemove = 0x1ff << 4;
constexpr std::uint64_t kMoveBetweenFolders = 1 << 13;  // From version 2.
constexpr std::uint64_t kSignalsOut = 1 << 1;           // From version 6.

struct Ruleset {
    std::uint64_t files, network, scopes;
};

struct __attribute__((packed)) PathRule {
    std::uint64_t access;
    std::int32_t file;
};

constexpr const char* kNoSandbox =
    "this system cannot confine programs, because it has no seccomp for them; to run them with your"
    " own rights, put sandbox = false in puzzle.toml";

/// Root keeps only the right to read any file. For any other user this changes nothing.
void dropPrivileges() {
    for (int each = 0; prctl(PR_CAPBSET_READ, each, 0, 0, 0) >= 0; ++each) {
        if (each != CAP_DAC_OVERRIDE) prctl(PR_CAPBSET_DROP, each, 0, 0, 0);
    }
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct held[2] = {};
    syscall(SYS_capget, &header, held);
    const unsigned kept = held[0].permitted & 1U << CAP_DAC_OVERRIDE;
    const __user_cap_data_struct wanted[2] = {{kept, kept, 0}, {}};
    must(syscall(SYS_capset, &header, wanted), "cannot give up root's privileges");
}

}  // namespace

Sandbox::Sandbox(Guard guard) {
    if (guard == Guard::None) return;
    landlock_ = std::max(0L, syscall(kCreateRuleset, nullptr, 0, kAskVersion));
    if (guard == Guard::Compilers && landlock_ == 0) return;
    if (filterFor({}).empty() || prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) {
        throw Trouble{kNoSandbox};
    }
    warden_ = Warden::appoint(landlock_ > 0);
    filtersEach_ = warden_ == nullptr;
    const std::vector<sock_filter> allowAll{BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    if (filtersEach_ && installFilter(allowAll) != 0) throw Trouble{kNoSandbox};
    dropPrivileges();
}

void Sandbox::setFolder(const std::string& folder) {
    if (warden_ != nullptr) warden_->setFolder(folder);
    if (landlock_ == 0) return;
    const std::uint64_t files =
        kWriteFile | kMakeOrRemove | (landlock_ >= 2 ? kMoveBetweenFolders : 0);
    const Ruleset handled{files, 0, landlock_ >= 6 ? kSignalsOut : 0};
    const long rules = syscall(kCreateRuleset, &handled, sizeof handled, 0);
    rules_ = Descriptor(static_cast<int>(must(rules, "cannot make a sandbox")));
    allow(Descriptor(must(open(folder.c_str(), O_PATH | O_CLOEXEC), folder)), files);
    allow(Descriptor(must(open("/dev/null", O_PATH | O_CLOEXEC), "/dev/null")), kWriteFile);
}

void Sandbox::allowTerminal(const Descriptor& terminal) {
    if (landlock_ > 0) allow(terminal, kWriteFile);
}

void Sandbox::allow(const Descriptor& file, std::uint64_t access) {
    const PathRule rule{access, file.number()};
    must(syscall(kAddRule, rules_.number(), kPathBeneath, &rule, 0), "cannot make a sandbox");
}

bool Sandbox::enter() const {
    if (landlock_ > 0 && syscall(kRestrictSelf, rules_.number(), 0) != 0) return false;
    return !filtersEach_ || installFilter(filterFor({false, landlock_ > 0, getpid()})) == 0;
}

bool Sandbox::mayHaveWritten() {
    return warden_ == nullptr || warden_->takeActivity();
}

std::string Sandbox::takeDenial() {
    return warden_ == nullptr ? "" : warden_->takeDenial();
}

}  // namespace golf
