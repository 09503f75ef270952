// The engine's command line: source on standard input, one JSON value on standard output.
//
//   engine prints SIZE [CALL...]  the print calls, and the edits that cut and prove the listed
//                                 ones (by default all); bytes past SIZE are a driver
//   engine lambda                 the offset of a bare lambda, or null
//   engine headers                the library names that are used without their own header
#include <cstdio>
#include <exception>
#include <stdexcept>

#include "lex/headers.hpp"
#include "printing/print_cut.hpp"

namespace {

std::string readInput() {
    std::string input;
    for (int c = std::getchar(); c != EOF; c = std::getchar()) input += static_cast<char>(c);
    return input;
}

/// Only the engine's own words are quoted, and a newline is the one escape among them.
std::string quote(const std::string& text) {
    return "\"" + (text == "\n" ? "\\n" : text) + "\"";
}

template <typename Item, typename Format>
std::string list(const std::vector<Item>& items, Format format) {
    std::string json;
    for (const Item& item : items) json += (json.empty() ? "" : ",") + format(item);
    return "[" + json + "]";
}

std::string range(std::size_t begin, std::size_t end) {
    return std::to_string(begin) + "," + std::to_string(end);
}

std::string prints(std::string_view input, const std::vector<std::string>& arguments) {
    const std::string_view source = input.substr(0, std::stoul(arguments.at(1)));
    const golf::Outline outline(source);
    const golf::Printing printing = golf::findPrinting(outline, input.substr(source.size()));
    golf::Freed freed;
    for (std::size_t i = 2; i < arguments.size(); ++i) freed.insert(std::stoul(arguments[i]));
    for (std::size_t i = 0; arguments.size() == 2 && i < printing.calls.size(); ++i) {
        freed.insert(i);
    }
    const auto call = [&](const golf::PrintCall& c) {
        return "[" + range(outline.tokens()[c.first].begin, outline.tokens()[c.last].end) + "]";
    };
    const auto edit = [](const golf::Edit& e) {
        return "[" + range(e.begin, e.end) + "," + quote(e.text) + "," + quote(e.why) + "]";
    };
    return "{\"calls\":" + list(printing.calls, call) +
           ",\"cut\":" + list(golf::cutEdits(source, outline, printing, freed), edit) +
           ",\"proof\":" + list(golf::proofEdits(outline, printing, freed), edit) + "}";
}

std::string answer(const std::vector<std::string>& arguments) {
    const std::string& command = arguments.at(0);
    if (command == "prints") return prints(readInput(), arguments);
    if (command == "headers") return list(golf::missingHeaders(readInput()), quote);
    if (command != "lambda") throw std::invalid_argument("unknown command " + command);
    const std::size_t offset = golf::bareLambda(golf::Outline(readInput()));
    return offset == golf::kNone ? "null" : std::to_string(offset);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        std::puts(answer({argv + 1, argv + argc}).c_str());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "engine: %s\n", error.what());
        return 2;
    }
}
