// The runner's descendants. It runs one program at a time and adopts that program's orphans, so
// they all belong to that program, and it never signals any other process.
#pragma once

#include <sys/types.h>

namespace golf {

struct Activity {
    double cpuSeconds = 0;
    /// Whether any thread is running, or is waiting for a core or for the disk.
    bool awake = false;
};

void adoptOrphans();

/// Whether a process or a thread descends from the runner.
bool isFamily(pid_t process);

/// What the descendants have used so far, and what they are doing now.
Activity familyActivity();

/// Kills every descendant, and waits for it.
void endFamily();

}  // namespace golf
