// Turns key presses into moves, and sets a terminal to send each press at once.
#pragma once

#include <optional>

#include "dungeon.hpp"

namespace nethack {

/// Reads wasd, hjkl and the arrow keys, one byte at a time.
class KeyDecoder {
  public:
    /// The move that this byte completes, if any.
    std::optional<Direction> feed(char byte);

  private:
    /// An arrow key arrives as escape, a bracket or an O, and a letter.
    enum class State { Plain, AfterEscape, InSequence };
    State state_ = State::Plain;
};

/// While one exists, the terminal neither echoes nor waits for Enter. Its settings come back on
/// destruction, on a fatal signal, and for as long as the program is suspended.
class SingleKeyMode {
  public:
    SingleKeyMode();
    ~SingleKeyMode();
    SingleKeyMode(const SingleKeyMode&) = delete;
    SingleKeyMode& operator=(const SingleKeyMode&) = delete;
};

}  // namespace nethack
