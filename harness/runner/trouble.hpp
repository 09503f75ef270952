// What stops the runner, and the owner of a file descriptor.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <string>
#include <utility>

namespace golf {

/// The machine cannot do what was asked. The runner sends this to the harness, and ends.
struct Trouble {
    std::string message;
};

/// The harness has gone, or a signal has told the runner to end.
struct Dismissed {};

/// The result of a system call. If the call failed, throws a Trouble that begins with `what`.
template <typename Result>
Result must(Result result, const std::string& what) {
    if (result < 0) throw Trouble{what + ": " + std::strerror(errno)};
    return result;
}

class Descriptor {
  public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    /// Negative once it is closed, which makes `poll` pass over it.
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool isOpen() const { return number_ >= 0; }
    void close() {
        if (isOpen()) ::close(std::exchange(number_, -1));
    }

  private:
    int number_;
};

}  // namespace golf
