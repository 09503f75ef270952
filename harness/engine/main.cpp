// The engine's command line: source on standard input, and an answer on standard output, in JSON
// unless it is source.
//
//   engine prints SIZE [CALL...]  the print calls, and the edits that cut and prove the listed
//                                 ones (by default all); bytes past SIZE are a driver
//   engine callee                 the function that a driver calls
//   engine tokens [split]         where each token starts and ends; with split, also those within
//                                 preprocessor lines
//   engine minify [suffixes]      the source with the least spacing, as plain text
//   engine unfold                 the source with readable spacing, as plain text
//   engine headers                the library names that are used without their own header
#include <cstdio>
#include <exception>
#include <stdexcept>

#include "lex/callee.hpp"
#include "lex/headers.hpp"
#include "lex/spacing.hpp"
#include "printing/print_cut.hpp"

namespace {

std::string readInput() {
    std::string input;
    for (int c = std::getchar(); c != EOF; c = std::getchar()) input += static_cast<char>(c);
    return input;
}

std::string quote(const std::string& text) {
    std::string json;
    for (const char c : text) json.append(c == '"' || c == '\\' ? "\\" : "") += c;
    return "\"" + json + "\"";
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
    const auto edit = [](const golf::TextEdit& e) {
        return "[" + range(e.begin, e.end) + "," + quote(e.text) + "," + quote(e.why) + "]";
    };
    return "{\"calls\":" + list(printing.calls, call) +
           ",\"cut\":" + list(golf::cutEdits(source, outline, printing, freed), edit) +
           ",\"proof\":" + list(golf::proofEdits(outline, printing, freed), edit) + "}";
}

std::string callee(std::string_view source) {
    const golf::Callee found = golf::findCallee(golf::Outline(source));
    const auto truth = [](bool value) { return value ? ",true" : ",false"; };
    return "[" + (found.lambda == golf::kNone ? "null" : std::to_string(found.lambda)) +
           truth(found.captures) + truth(found.first) + "," + list(found.parameters, quote) + "," +
           quote(found.name) + "," + list(found.macros, quote) + "]";
}

std::string tokens(std::string_view source, bool split) {
    std::vector<golf::Token> found;
    for (const golf::Token& token : golf::significant(source)) {
        if (!split || token.kind != golf::Kind::Directive) {
            found.push_back(token);
            continue;
        }
        const std::size_t start = token.begin + 1;
        found.push_back({token.kind, "", token.begin, start});
        for (const golf::Token& part : golf::significant(source.substr(start, token.end - start))) {
            found.push_back({part.kind, "", start + part.begin, start + part.end});
        }
    }
    return list(found, [](const golf::Token& t) { return "[" + range(t.begin, t.end) + "]"; });
}

std::string answer(const std::vector<std::string>& arguments) {
    const std::string& command = arguments.at(0);
    if (command == "prints") return prints(readInput(), arguments);
    if (command == "headers") return list(golf::missingHeaders(readInput()), quote);
    if (command == "callee") return callee(readInput());
    if (command == "tokens") return tokens(readInput(), arguments.size() > 1);
    if (command == "minify") return golf::minify(readInput(), arguments.size() > 1);
    if (command == "unfold") return golf::unfold(readInput());
    throw std::invalid_argument("unknown command " + command);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const std::string output = answer({argv + 1, argv + argc});
        std::fwrite(output.data(), 1, output.size(), stdout);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "engine: %s\n", error.what());
        return 2;
    }
}
