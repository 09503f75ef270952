// The runner's waiting. Every wait ends with Dismissed when the harness goes, even by SIGKILL.
#pragma once

#include <poll.h>

#include <vector>

namespace golf {

/// Gives every signal its default action, which programs inherit, and blocks those that the runner
/// waits for.
void takeOverSignals();

/// Waits until a request can be read.
void awaitRequest();

/// Waits until one of `watched` is ready, a child changes state, or the time is over.
void awaitEvents(std::vector<pollfd> watched, double seconds);

}  // namespace golf
