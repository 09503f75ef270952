// Starts one process. Its limits are in place before its first instruction.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "sandbox.hpp"
#include "trouble.hpp"

namespace golf {

/// Sizes are in bytes.
struct Limits {
    double seconds = 0;
    /// The time allowed between two outputs; 0 for no limit.
    double silence = 0;
    /// Of address space; 0 for no limit.
    std::uint64_t memory = 0;
    std::uint64_t output = 0;
    std::uint64_t fileSize = 0;
    std::uint64_t stack = 0;
    /// How much of standard error is kept. More is no fault.
    std::uint64_t errors = 0;
};

struct Command {
    std::string path;
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    std::string folder;
    Limits limits;
    bool pipedInput = false;
};

struct Streams {
    Descriptor input;
    Descriptor output;
    Descriptor errors;
};

/// Starts the command in a process group of its own, and returns its id. It dies with the runner.
pid_t spawn(const Command& command, const std::vector<std::string>& moreArguments,
            const Streams& streams, const Sandbox& sandbox);

/// The same, but in the runner's own group, and with its streams, limits and environment.
pid_t spawnInForeground(const std::vector<std::string>& arguments, const std::string& folder,
                        const Sandbox& sandbox);

}  // namespace golf
