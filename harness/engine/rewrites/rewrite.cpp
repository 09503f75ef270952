#include "rewrites/rewrite.hpp"

#include <stdexcept>

namespace golf {
namespace {

/// What unwraps also reshapes.
bool reaches(Reach reach, Reach least) {
    return least == Reach::Local || reach == least || reach == Reach::Unwraps;
}

}  // namespace

const Rewrites& allRewrites() {
    static const Rewrites kAll = [] {
        Rewrites all;
        // A walk takes the first edit that unwraps, so the simplest ways with a class come first.
        for (const auto group :
             {unusedRewrites,      classRewrites,     recordRewrites,    methodRewrites,
              inliningRewrites,    functionRewrites,  containerRewrites, arrayRewrites,
              typeRewrites,        variableRewrites,  valueRewrites,     outputRewrites,
              builtStringRewrites, inputRewrites,     textRewrites,      loopRewrites,
              branchRewrites,      statementRewrites, operatorRewrites,  expressionRewrites,
              algorithmRewrites,   fieldRewrites,     oldCRewrites}) {
            for (Rewrite& rewrite : group()) all.push_back(std::move(rewrite));
        }
        return all;
    }();
    return kAll;
}

const Rewrite& rewriteNamed(std::string_view id) {
    for (const Rewrite& rewrite : allRewrites()) {
        if (rewrite.id == id) return rewrite;
    }
    throw std::invalid_argument("no rewrite is called " + std::string(id));
}

Edits allEdits(const Program& program, Reach least) {
    Edits all;
    for (const Rewrite& rewrite : allRewrites()) {
        if (!reaches(rewrite.reach, least)) continue;
        for (const Site& site : program.sites()) {
            for (Edit& edit : rewrite.apply(program, site)) {
                edit.rewrite = rewrite.name;
                all.push_back(std::move(edit));
            }
        }
    }
    return all;
}

}  // namespace golf
