#include "lex/callee.hpp"

namespace golf {
namespace {

bool startsLambda(const Outline& outline, std::size_t index) {
    return outline.enclosing(index) == kNone && outline.text(index) == "[" &&
           outline.text(index + 1) != "[";
}

std::vector<std::string> parametersOf(const Outline& outline, std::size_t lambda) {
    std::size_t open = outline.partner(lambda);
    while (open < outline.tokens().size() && !among(outline.text(open), "( {")) ++open;
    const std::size_t close = outline.partner(open);
    if (outline.text(open) != "(" || close == kNone || close == open + 1) return {};
    std::vector<std::string> parameters(1);
    int angles = 0;
    for (std::size_t i = open + 1; i < close; ++i) {
        const std::string_view word = outline.text(i);
        std::string& parameter = parameters.back();
        if (word == "," && angles == 0 && outline.enclosing(i) == open) {
            parameters.emplace_back();
        } else if (parameter.empty() || parameter.back() != '=') {
            if (among(word, "< > >>")) angles += word == "<" ? 1 : -static_cast<int>(word.size());
            parameter.append(parameter.empty() ? "" : " ").append(word);
        }
    }
    return parameters;
}

std::string lastDefined(const Outline& outline) {
    std::string name;
    std::size_t after = 0;
    for (const Function& function : outline.functions()) {
        if (function.name.empty() || outline.enclosing(function.body) != kNone) continue;
        name = function.name;
        after = function.last;
    }
    for (std::size_t i = after; i < outline.tokens().size(); ++i) {
        if (outline.text(i - 1) == "=" && startsLambda(outline, i)) name = outline.text(i - 2);
    }
    return name;
}

}  // namespace

Callee findCallee(const Outline& outline) {
    Callee callee;
    callee.name = lastDefined(outline);
    for (const Token& directive : outline.directives()) {
        const std::vector<Token> words = directiveTokens(directive.text);
        if (words.size() > 1 && words[0].text == "define") callee.macros.push_back(words[1].text);
    }
    for (std::size_t i = 0; i < outline.tokens().size(); ++i) {
        if ((i == 0 || among(outline.text(i - 1), "; }")) && startsLambda(outline, i)) {
            callee.lambda = outline.tokens()[i].begin;
            callee.captures = among(outline.text(i + 1), "& =");
            callee.first = i == 0;
            callee.parameters = parametersOf(outline, i);
            break;
        }
    }
    return callee;
}

}  // namespace golf
