// The runner's descendants. It runs one program at a time and adopts that program's orphans, so
// they all belong to that program, and it never signals any other process.
#pragma once

namespace golf {

struct Activity {
    double cpuSeconds = 0;
    /// Whether any thread is running, or is waiting for a core or for the disk.
    bool awake = false;
};

void adoptOrphans();

/// What the descendants have used so far, and what they are doing now.
Activity familyActivity();

/// Kills every descendant, and waits for it.
void endFamily();

}  // namespace golf
