// Plays Minimal NetHack: in place on a terminal, and frame after frame anywhere else.
#include <unistd.h>

#include <charconv>
#include <cstdio>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "dungeon.hpp"
#include "keyboard.hpp"

namespace {

using nethack::Game;
using nethack::Square;

constexpr int kBadInput = 2;
constexpr char kQuit = 'q';
constexpr char kControlD = '\x04';
constexpr const char* kUsage = "usage: reference [--player X,Y] [--amulet X,Y] [--seed N]";

template <typename Number>
Number parseNumber(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw std::invalid_argument("'" + std::string(text) + "' is not a number in range");
    }
    return number;
}

Square parseSquare(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        throw std::invalid_argument("'" + std::string(text) + "' is not a square X,Y");
    }
    return {parseNumber<int>(text.substr(0, comma)), parseNumber<int>(text.substr(comma + 1))};
}

Game setUp(const std::vector<std::string>& arguments) {
    std::optional<Square> player;
    std::optional<Square> amulet;
    std::mt19937 random(std::random_device{}());
    for (std::size_t i = 0; i < arguments.size(); i += 2) {
        const std::string& option = arguments[i];
        const std::string value = i + 1 < arguments.size() ? arguments[i + 1] : "";
        if (option == "--player") {
            player = parseSquare(value);
        } else if (option == "--amulet") {
            amulet = parseSquare(value);
        } else if (option == "--seed") {
            random.seed(parseNumber<unsigned>(value));
        } else {
            throw std::invalid_argument("unknown option '" + option + "'; " + kUsage);
        }
    }
    if (!player) player = nethack::randomSquare(random, amulet);
    if (!amulet) amulet = nethack::randomSquare(random, player);
    return {*player, *amulet};
}

/// Prints the first frame, and one for each move. Each is followed by `after`, and all but the
/// first are led by `before`.
void play(Game& game, const std::string& before, const std::string& after) {
    nethack::KeyDecoder keys;
    std::fputs((game.frame() + after).c_str(), stdout);
    while (!game.isWon()) {
        std::fflush(stdout);
        const int byte = std::getchar();
        if (byte == EOF || byte == kQuit || byte == kControlD) return;
        if (const auto direction = keys.feed(static_cast<char>(byte))) {
            game.move(*direction);
            std::printf("%s%s%s", before.c_str(), game.frame().c_str(), after.c_str());
        }
    }
}

void playOnTerminal(Game& game) {
    const nethack::SingleKeyMode mode;
    const std::string backToTop = "\r\x1b[" + std::to_string(nethack::kHeight) + "A";
    std::puts("Take the @ to the \". Move with wasd, hjkl or the arrows; q quits.");
    play(game, backToTop, "");
    if (game.isWon()) std::puts("You found the amulet.");
}

}  // namespace

int main(int argc, char** argv) {
    try {
        Game game = setUp({argv + 1, argv + argc});
        if (isatty(STDIN_FILENO) != 0) {
            playOnTerminal(game);
        } else {
            play(game, "", "\n");
        }
        return 0;
    } catch (const std::invalid_argument& error) {
        std::fprintf(stderr, "nethack: %s\n", error.what());
        return kBadInput;
    }
}
