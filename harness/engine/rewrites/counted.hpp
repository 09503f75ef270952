// Recognises a loop that counts.
#pragma once

#include "rewrites/toolkit.hpp"

namespace golf {

/// A loop such as for(i=start;i<end;i++), or with `down`, for(i=start;i>end;i--).
struct Counted {
    const Site* loop = nullptr;
    /// The statement that sets the counter. If there is none, the counter is taken to start at 0.
    Tree setter;
    Tree name, start, end, work;
    bool down = false;
    /// Nothing else changes the counter or the end, and nothing reads the counter afterwards.
    bool closed = false;

    [[nodiscard]] Tree setTo(const Tree& value) const {
        if (isNothing(setter)) return isZero(value) ? nothing() : binary(name, "=", value);
        return with(setter, setter->parts.back(), value);
    }

    [[nodiscard]] Edit becomes(const Tree& first, const Tree& test, const Tree& body,
                               bool sure = true) const {
        return replacing(loop->node, sequence({setTo(first), golf::loop(test, body)}),
                         sure && closed)
            .remove(setter);
    }
};

std::optional<Counted> countedAt(const Program& program, const Site& site);

}  // namespace golf
