// The shrinker's command line. Standard input and output are lists of texts, each as "SIZE\n" and
// its bytes. The input is a program, its driver, and three texts for each trial: an input, the
// right output, and arguments that each end with a NUL. The output is the number of programs that
// the model tested, and three texts for each candidate: "COST SURE MODELLED EDIT", its source, and
// its notes on a line each. MODE lists words such as `portable`: see optionsFrom.
//
//   shrink same|stripped|spellings|printed|prelude|rewrites MODE
//   shrink neighbours MODE SLACK SEED
//   shrink merged MODE EDIT...
//   shrink walk MODE SEED STEPS SECONDS explore|refine [BANNED...]
//   shrink members MODE                              takes any number of programs
#include <cstdio>
#include <exception>
#include <sstream>
#include <stdexcept>

#include "meaning/reader.hpp"
#include "shrink/batch.hpp"
#include "shrink/formulas.hpp"
#include "shrink/neighbours.hpp"
#include "shrink/tokens.hpp"
#include "shrink/walk.hpp"
#include "syntax/printer.hpp"

namespace golf {
namespace {

using Texts = std::vector<std::string>;

Texts readTexts() {
    Texts texts;
    for (std::size_t size = 0; std::scanf("%zu", &size) == 1 && std::getchar() == '\n';) {
        std::string& text = texts.emplace_back(size, '\0');
        text.resize(std::fread(text.data(), 1, size, stdin));
    }
    return texts;
}

void writeText(const std::string& text) {
    std::printf("%zu\n", text.size());
    std::fwrite(text.data(), 1, text.size(), stdout);
}

Options optionsFrom(const std::string& mode, const std::string& driver) {
    Options options{{}, among("without-print", mode), driver};
    Dialect& dialect = options.dialect;
    dialect.isC = among("c", mode);
    dialect.portable = among("portable", mode);
    dialect.implicitInt = among("implicit-int", mode);
    dialect.extensions = among("extensions", mode);
    dialect.mayFallOff = among("may-fall-off", mode);
    dialect.gccOrder = among("gcc-order", mode);
    dialect.isFunction = among("function", mode);
    dialect.lambdaAnswer = dialect.isFunction && driver.empty() && !dialect.isC;
    const std::string_view last = "signature ";
    std::istringstream types(among("signature", mode) ? mode.substr(mode.find(last) + last.size())
                                                      : "");
    for (std::string each; std::getline(types, each, ',');) dialect.signature.push_back(each);
    for (const Token& token : significant(driver)) {
        if (token.kind == Kind::Identifier) dialect.needed.insert(token.text);
    }
    return options;
}

Trials trialsFrom(const std::string& mode, const Texts& texts) {
    std::vector<Trial> all;
    for (std::size_t at = 2; at + 2 < texts.size(); at += 3) {
        all.push_back({texts[at], texts[at + 1], {}});
        std::istringstream arguments(texts[at + 2]);
        for (std::string each; std::getline(arguments, each, '\0');) {
            all.back().arguments.push_back(each);
        }
    }
    const Spacing loose = among("tokens", mode) ? Spacing::Tokens : Spacing::Lines;
    return {all, among("exact", mode) ? Spacing::Exact : loose};
}

Candidate rewriteNames() {
    Candidate all;
    for (const std::string_view name :
         {kSpaces, kNames, kHeaders, kMacros, kDeletions, kFormulas, kRandomChanges}) {
        all.notes.emplace_back(name);
    }
    for (const Rewrite& rewrite : allRewrites()) all.notes.emplace_back(rewrite.name);
    return all;
}

Candidates answer(const Texts& arguments, const Texts& texts, const Options& options,
                  Trials& trials) {
    const std::string& command = arguments.at(0);
    const std::string& source = texts.at(0);
    if (command == "members") {
        Candidates found;
        for (const std::string& text : texts) {
            found.push_back({batchMember(text, found.size()), {}});
        }
        return found;
    }
    if (command == "rewrites") return {rewriteNames()};
    if (command == "same") return {{source, {}}};
    if (command == "prelude") return {{batchPrelude(source), {}}};
    if (command == "printed") return {{print(read(source, options.dialect), options.dialect), {}}};
    if (command == "stripped") return stripped(source, options);
    if (command == "spellings") return spellings(source, options);
    if (command == "neighbours") {
        return neighbours(source, options, std::stol(arguments.at(2)), std::stoul(arguments.at(3)));
    }
    if (command == "merged") {
        std::vector<long> edits;
        for (std::size_t i = 2; i < arguments.size(); ++i) edits.push_back(std::stol(arguments[i]));
        return merged(source, options, edits);
    }
    if (command != "walk") throw std::invalid_argument("unknown command " + command);
    const Walk plan{static_cast<unsigned>(std::stoul(arguments.at(2))),
                    std::stol(arguments.at(3)),
                    std::stod(arguments.at(4)),
                    arguments.at(5) == "explore",
                    {arguments.begin() + 6, arguments.end()}};
    return walk(source, options, trials, plan);
}

void run(const Texts& arguments) {
    const Texts texts = readTexts();
    const std::string& mode = arguments.at(1);
    const Options options = optionsFrom(mode, arguments[0] == "members" ? "" : texts.at(1));
    Trials trials = trialsFrom(mode, arguments[0] == "walk" ? texts : Texts());
    const Candidates found = answer(arguments, texts, options, trials);
    writeText(std::to_string(trials.tested()));
    for (const Candidate& each : found) {
        writeText(std::to_string(cost(each.source, options)) + (each.sure ? " 1" : " 0") +
                  (each.modelled ? " 1 " : " 0 ") + std::to_string(each.edit));
        writeText(each.source);
        std::string notes;
        for (const std::string& note : each.notes) notes += note + "\n";
        writeText(notes);
    }
}

}  // namespace
}  // namespace golf

int main(int argc, char** argv) {
    try {
        golf::run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "shrink: %s\n", error.what());
        return 2;
    }
}
