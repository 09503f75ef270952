#include "lex/callee.hpp"

#include <algorithm>

namespace golf {
namespace {

bool startsLambda(const Outline& outline, std::size_t index) {
    return outline.enclosing(index) == kNone && outline.text(index) == "[" &&
           outline.text(index + 1) != "[";
}

/// Those between the first brackets from `open` on.
std::vector<std::string> parametersFrom(const Outline& outline, std::size_t open) {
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

/// Gives each parameter of f(a,b,c)char*a,b[];{} its type: char*, char[] and int.
void addOldStyleTypes(const Outline& outline, std::size_t from, std::size_t body,
                      std::vector<std::string>& parameters) {
    const std::vector<std::string> names = parameters;
    for (std::string& each : parameters) each.insert(0, "int ");
    std::string base;
    std::string declarator;
    auto named = names.end();
    for (std::size_t i = from; i < body; ++i) {
        const std::string word(outline.text(i));
        const auto found = std::find(names.begin(), names.end(), word);
        if (found != names.end()) named = found;
        if (!among(word, ", ;")) {
            const bool ofBase = declarator.empty() && found == names.end() && word != "*";
            (ofBase ? base : declarator).append(word).append(" ");
            continue;
        }
        if (named != names.end()) parameters[named - names.begin()] = base + declarator;
        declarator.clear();
        if (word == ";") base.clear();
    }
}

void describe(const Outline& outline, const Function& function, Callee& callee) {
    std::size_t name = function.first;
    while (outline.text(name) != function.name || outline.text(name + 1) != "(") ++name;
    callee.returns = name == function.first ? "int" : "";
    for (std::size_t i = function.first; i < name; ++i) {
        callee.returns.append(outline.text(i)) += " ";
    }
    callee.parameters = parametersFrom(outline, name + 1);
    callee.oldStyle = std::all_of(
        callee.parameters.begin(), callee.parameters.end(),
        [](auto& each) { return each.find(' ') == std::string::npos && each != "void"; });
    if (callee.oldStyle) {
        addOldStyleTypes(outline, outline.partner(name + 1) + 1, function.body, callee.parameters);
    }
}

void findDefinition(const Outline& outline, const std::string& wanted, Callee& callee) {
    std::size_t after = 0;
    callee.name = wanted;
    for (const Function& function : outline.functions()) {
        if (function.name.empty() || outline.enclosing(function.body) != kNone) continue;
        after = function.last;
        if (!wanted.empty() && function.name != wanted) continue;
        callee.name = function.name;
        describe(outline, function, callee);
    }
    for (std::size_t i = after; wanted.empty() && i < outline.tokens().size(); ++i) {
        if (outline.text(i - 1) != "=" || !startsLambda(outline, i)) continue;
        callee.name = outline.text(i - 2);
        callee.returns = "auto";
        callee.oldStyle = false;
        callee.parameters = parametersFrom(outline, outline.partner(i));
    }
}

}  // namespace

Callee findCallee(const Outline& outline, const std::string& name) {
    Callee callee;
    findDefinition(outline, name, callee);
    for (const Token& directive : outline.directives()) {
        const std::vector<Token> words = directiveTokens(directive.text);
        if (words.size() < 2 || words[0].text != "define") continue;
        callee.macros.push_back(words[1].text);
        const bool takesArguments =
            words.size() > 2 && words[2].text == "(" && words[2].begin == words[1].end;
        if (takesArguments) callee.lastMacro = words[1].text;
    }
    for (std::size_t i = 0; name.empty() && i < outline.tokens().size(); ++i) {
        if ((i == 0 || among(outline.text(i - 1), "; }")) && startsLambda(outline, i)) {
            callee.lambda = outline.tokens()[i].begin;
            callee.captures = among(outline.text(i + 1), "& =");
            callee.first = i == 0;
            callee.parameters = parametersFrom(outline, outline.partner(i));
            break;
        }
    }
    return callee;
}

}  // namespace golf
