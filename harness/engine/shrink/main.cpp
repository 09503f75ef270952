// The engine's third program, which proposes shorter programs. The request is these records:
//
//   COMMAND ARGUMENT...
//   mode WORD...              such as `portable`: see optionsFrom
//   driver TEXT
//   signature TYPE...         of a function answer, the result first
//   sources SOURCE...
//   INPUT OUTPUT ARGUMENT...  for each trial
//
// The answer is the number of programs that the model tested, and then a record SOURCE COST SURE
// MODELLED EDIT NOTE... for each candidate. These are the commands:
//
//   same, stripped, spellings, printed, prelude, rewrites
//   neighbours SLACK SEED
//   merged EDIT...
//   walk SEED STEPS SECONDS explore|refine [BANNED...]
//   members, passing          these two take any number of sources
#include <algorithm>
#include <stdexcept>

#include "meaning/reader.hpp"
#include "shrink/batch.hpp"
#include "shrink/defines.hpp"
#include "shrink/formulas.hpp"
#include "shrink/neighbours.hpp"
#include "shrink/tokens.hpp"
#include "shrink/walk.hpp"
#include "syntax/printer.hpp"
#include "wire/wire.hpp"

namespace golf {
namespace {

enum Part { kCommand, kMode, kDriver, kSignature, kSources, kFirstTrial };

Record valuesOf(const Record& record, long skipped = 1) {
    return {record.begin() + skipped, record.end()};
}

bool has(const Records& request, const std::string& word) {
    return std::count(request[kMode].begin(), request[kMode].end(), word) != 0;
}

Options optionsFrom(const Records& request) {
    Options options;
    options.withoutPrint = has(request, "without-print");
    options.sureOnly = has(request, "sure-only");
    options.driver = request[kDriver].at(1);
    Dialect& dialect = options.dialect;
    dialect.isC = has(request, "c");
    dialect.portable = has(request, "portable");
    dialect.implicitInt = has(request, "implicit-int");
    dialect.extensions = has(request, "extensions");
    dialect.unoptimised = has(request, "unoptimised");
    dialect.hasUtf16 = has(request, "utf-16");
    dialect.compiler = CompilerName::Any;
    if (has(request, "gcc")) dialect.compiler = CompilerName::Gcc;
    if (has(request, "clang")) dialect.compiler = CompilerName::Clang;
    if (has(request, "tcc")) dialect.compiler = CompilerName::Tcc;
    dialect.isMusl = has(request, "musl");
    dialect.anyBytes = has(request, "any-bytes");
    dialect.countsChars = has(request, "chars");
    dialect.isFunction = has(request, "function");
    dialect.lambdaAnswer = dialect.isFunction && options.driver.empty() && !dialect.isC;
    dialect.signature = valuesOf(request[kSignature]);
    for (const Token& token : significant(options.driver)) {
        if (token.kind == Kind::Identifier) dialect.needed.insert(token.text);
    }
    return options;
}

Trials trialsFrom(const Records& request) {
    std::vector<Trial> all;
    for (auto trial = request.begin() + kFirstTrial; trial != request.end(); ++trial) {
        all.push_back({trial->at(0), trial->at(1), valuesOf(*trial, 2)});
    }
    const Spacing loose = has(request, "tokens") ? Spacing::Tokens : Spacing::Lines;
    return {all, has(request, "exact") ? Spacing::Exact : loose};
}

Candidate rewriteNames() {
    Candidate all;
    for (const std::string_view name : {kSpaces, kNames, kHeaders, kMacros, kPackedStrings,
                                        kDeletions, kFormulas, kRandomChanges}) {
        all.notes.emplace_back(name);
    }
    for (const Rewrite& rewrite : allRewrites()) all.notes.emplace_back(rewrite.name);
    return all;
}

Candidates aboutMany(const std::string& command, const Record& sources, const Options& options,
                     Trials& trials) {
    Candidates found;
    for (const std::string& source : sources) {
        if (command == "members") {
            found.push_back({batchMember(source, found.size(), options.dialect), {}});
        } else if (trials.calibrate(Program(read(source, options.dialect), options.dialect)) ==
                   Outcome::Passed) {
            found.push_back({source, {}});
        }
    }
    return found;
}

Candidates proposed(const Record& words, const Record& sources, const Options& options,
                    Trials& trials) {
    const std::string& command = words.at(0);
    if (among(command, "members passing")) return aboutMany(command, sources, options, trials);
    const std::string& source = sources.at(0);
    if (command == "rewrites") return {rewriteNames()};
    if (command == "same") return {{source, {}}};
    if (command == "prelude") return {{batchPrelude(source), {}}};
    if (command == "printed") return {{print(read(source, options.dialect), options.dialect), {}}};
    if (command == "stripped") return stripped(source, options);
    if (command == "spellings") return spellings(source, options);
    if (command == "neighbours") {
        return neighbours(source, options, std::stol(words.at(1)), std::stoul(words.at(2)));
    }
    if (command == "merged") {
        std::vector<long> edits;
        for (const std::string& number : valuesOf(words)) edits.push_back(std::stol(number));
        return merged(source, options, edits);
    }
    if (command != "walk") throw std::invalid_argument("unknown command " + command);
    const Walk plan{static_cast<unsigned>(std::stoul(words.at(1))),
                    std::stol(words.at(2)),
                    std::stod(words.at(3)),
                    words.at(4) == "explore",
                    {words.begin() + 5, words.end()}};
    return walk(source, options, trials, plan);
}

void answer(const Records& request) {
    const Record sources = valuesOf(request.at(kSources));
    Options options = optionsFrom(request);
    if (among(request[kCommand].at(0), "walk neighbours merged")) {
        options.macros = payingMacros(sources.at(0), options);
    }
    Trials trials = trialsFrom(request);
    const Candidates found = proposed(request[kCommand], sources, options, trials);
    send({std::to_string(trials.tested())});
    for (const Candidate& each : found) {
        Record record{each.source, std::to_string(cost(each.source, options)),
                      each.sure ? "sure" : "", each.modelled ? "modelled" : "",
                      std::to_string(each.edit)};
        record.insert(record.end(), each.notes.begin(), each.notes.end());
        send(record);
    }
}

}  // namespace
}  // namespace golf

int main() {
    return golf::serve(golf::answer);
}
