// How each program of the engine talks to the harness, whose end is golfbench/compiler/wire.py.
//
// A record is a list of texts: a line with their sizes, and then their bytes. The request is all
// the records on standard input. The answer is records on standard output, each sent when ready.
#pragma once

#include <string>
#include <vector>

namespace golf {

using Record = std::vector<std::string>;
using Records = std::vector<Record>;

void send(const Record& record);

/// Reads the request and has it answered. Returns the exit status, after printing any error.
int serve(void (*answer)(const Records& request));

}  // namespace golf
