// Confines programs. One may read files, start programs, and write in its scratch folder and to
// /dev/null. Landlock keeps its writes there. A seccomp filter stops what Landlock does not see,
// and on a kernel without Landlock, every write.
#pragma once

#include <string>

#include "trouble.hpp"

namespace golf {

class Warden;

/// Whom a runner confines. These numbers are its arguments.
enum class Guard {
    None,
    Programs,
    /// A compiler is of no use unless it can write, so it is confined only where Landlock is.
    Compilers,
};

class Sandbox {
  public:
    /// Throws Trouble where the kernel cannot confine a program.
    explicit Sandbox(Guard guard);

    /// The programs that start from now on may write in this folder.
    void setFolder(const std::string& folder);
    /// And to this terminal, which /dev/stdout may lead to.
    void allowTerminal(const Descriptor& terminal);
    /// Confines the calling process, which is about to become the program.
    [[nodiscard]] bool enter() const;
    /// The first thing that the last program was denied, where that is known.
    std::string takeDenial();
    /// False if the last program cannot have left a file.
    bool mayHaveWritten();

  private:
    void allow(const Descriptor& file, std::uint64_t access);

    /// The version of Landlock's interface; 0 where it is not in use.
    long landlock_ = 0;
    Descriptor rules_;
    Warden* warden_ = nullptr;
    /// With no warden, each program gets a filter that knows its id. That is slower.
    bool filtersEach_ = false;
};

}  // namespace golf
