// The engine's first program, which answers questions about source. The request is one record: a
// command, the source, and any arguments. A place in the source is an offset in bytes.
//
//   prints SOURCE DRIVER [CALL...]  `call BEGIN END` for each print call, and `cut` or `proof` with
//                                   BEGIN END TEXT WHY for each edit that frees the listed calls,
//                                   or by default all
//   callee SOURCE NAME              what a driver has to know: see lex/callee.hpp
//   tokens SOURCE [split]           BEGIN END of each token, in one record; with split, also of
//                                   those within preprocessor lines
//   minify SOURCE [suffixes]        the source with the least spacing
//   unfold SOURCE                   the source with readable spacing
//   headers SOURCE                  a record for each library name that lacks its own header
#include <stdexcept>

#include "lex/callee.hpp"
#include "lex/headers.hpp"
#include "lex/spacing.hpp"
#include "printing/print_cut.hpp"
#include "wire/wire.hpp"

namespace golf {
namespace {

using std::to_string;

void sendEdits(const std::string& kind, const std::vector<TextEdit>& edits) {
    for (const TextEdit& edit : edits) {
        send({kind, to_string(edit.begin), to_string(edit.end), edit.text, edit.why});
    }
}

void sendPrints(const std::string& source, const std::string& driver, const Record& listed) {
    const Outline outline(source);
    const Printing printing = findPrinting(outline, driver);
    Freed freed;
    for (const std::string& number : listed) freed.insert(std::stoul(number));
    for (std::size_t i = 0; i < printing.calls.size(); ++i) {
        const PrintCall& call = printing.calls[i];
        if (listed.empty()) freed.insert(i);
        send({"call", to_string(outline.tokens()[call.first].begin),
              to_string(outline.tokens()[call.last].end)});
    }
    sendEdits("cut", cutEdits(source, outline, printing, freed));
    sendEdits("proof", proofEdits(outline, printing, freed));
}

std::string flag(bool holds) {
    return holds ? "yes" : "";
}

void sendCallee(const std::string& source, const std::string& name) {
    const Outline outline(source);
    Callee found = findCallee(outline, name);
    const Printing printing = findPrinting(outline, found.name);
    send({found.lambda == kNone ? "" : to_string(found.lambda), flag(found.captures),
          flag(found.first), found.name, found.returns, flag(found.oldStyle),
          flag(!printing.calls.empty()), found.lastMacro});
    found.parameters.insert(found.parameters.begin(), "parameters");
    found.macros.insert(found.macros.begin(), "macros");
    send(found.parameters);
    send(found.macros);
}

void sendTokens(std::string_view source, bool split) {
    Record places{"tokens"};
    const auto add = [&](std::size_t begin, std::size_t end) {
        places.insert(places.end(), {to_string(begin), to_string(end)});
    };
    for (const Token& token : significant(source)) {
        if (!split || token.kind != Kind::Directive) {
            add(token.begin, token.end);
            continue;
        }
        const std::size_t start = token.begin + 1;
        add(token.begin, start);
        for (const Token& part : significant(source.substr(start, token.end - start))) {
            add(start + part.begin, start + part.end);
        }
    }
    send(places);
}

void answer(const Records& request) {
    const Record& words = request.at(0);
    const std::string& command = words.at(0);
    const std::string& source = words.at(1);
    if (command == "prints") {
        return sendPrints(source, words.at(2), {words.begin() + 3, words.end()});
    }
    if (command == "callee") return sendCallee(source, words.at(2));
    if (command == "tokens") return sendTokens(source, words.size() > 2);
    if (command == "minify") return send({minify(source, words.size() > 2)});
    if (command == "unfold") return send({unfold(source)});
    if (command != "headers") throw std::invalid_argument("unknown command " + command);
    for (const std::string& line : missingHeaders(source)) send({line});
}

}  // namespace
}  // namespace golf

int main() {
    return golf::serve(golf::answer);
}
