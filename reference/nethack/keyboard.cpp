#include "keyboard.hpp"

#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <string_view>
#include <utility>

namespace nethack {
namespace {

constexpr char kEscape = '\x1b';

/// `keys` are in the order of Direction.
std::optional<Direction> lookUp(char byte, std::string_view keys) {
    const std::size_t index = keys.find(byte);
    if (index == std::string_view::npos) return std::nullopt;
    return static_cast<Direction>(index);
}

termios originalSettings;

void restoreTerminal() {
    tcsetattr(STDIN_FILENO, TCSANOW, &originalSettings);
}

void sendKeysAtOnce() {
    termios settings = originalSettings;
    settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    settings.c_cc[VMIN] = 1;
    settings.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

void onFatalSignal(int number) {
    restoreTerminal();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void onSuspend(int /*number*/) {
    restoreTerminal();
    std::raise(SIGSTOP);
    sendKeysAtOnce();
}

}  // namespace

std::optional<Direction> KeyDecoder::feed(char byte) {
    const State before = std::exchange(state_, State::Plain);
    if (byte == kEscape) {
        state_ = State::AfterEscape;
    } else if (before == State::AfterEscape && (byte == '[' || byte == 'O')) {
        state_ = State::InSequence;
    } else if (before == State::InSequence) {
        return lookUp(byte, "ADBC");
    }
    const std::optional<Direction> direction = lookUp(byte, "wasd");
    return direction ? direction : lookUp(byte, "khjl");
}

SingleKeyMode::SingleKeyMode() {
    tcgetattr(STDIN_FILENO, &originalSettings);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGABRT}) {
        std::signal(number, onFatalSignal);
    }
    std::signal(SIGTSTP, onSuspend);
    sendKeysAtOnce();
}

SingleKeyMode::~SingleKeyMode() {
    restoreTerminal();
}

}  // namespace nethack
