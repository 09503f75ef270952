// Preloaded into a run whose standard output must not be buffered.
#include <cstdio>

namespace {

__attribute__((constructor)) void unbuffer() {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
}

}  // namespace
