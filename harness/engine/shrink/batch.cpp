#include "shrink/batch.hpp"

#include "lex/headers.hpp"
#include "printing/print_cut.hpp"
#include "shrink/tokens.hpp"
#include "syntax/writer.hpp"

namespace golf {

std::string batchPrelude(std::string_view source) {
    std::string prelude;
    const Outline outline(source);
    for (const Token& directive : outline.directives()) {
        const std::string header = includedHeader(directive.text);
        const std::string line = "#include<" + header + ">\n";
        if (!header.empty() && prelude.find(line) == std::string::npos) prelude += line;
    }
    return prelude;
}

std::string batchMember(const std::string& source, std::size_t number, const Dialect& dialect) {
    const std::string name = "golf_" + std::to_string(number);
    const std::string main = dialect.isC ? "main_" + name : "main";
    const std::string text = dialect.isC ? withOwnNamesApart(source, "_" + name, dialect) : source;
    const Outline outline(text);
    // Only the real main may go without a type in C++, or without a return.
    std::set<std::size_t> untyped;
    std::set<std::size_t> ends;
    for (const Function& function : outline.functions()) {
        if (function.name != main || dialect.isC) continue;
        if (outline.text(function.first) == main) {
            untyped.insert(outline.tokens()[function.first].begin);
        }
        ends.insert(outline.tokens()[function.last].begin);
    }
    Writer out;
    std::string undefines;
    out.addLine("#line 1 \"" + name + "\"");
    if (!dialect.isC) out.add("namespace " + name + "{");
    for (const Token& token : significant(text)) {
        if (untyped.count(token.begin) != 0) out.add("int");
        if (ends.count(token.begin) != 0) out.add("return 0;");
        const auto words =
            token.kind == Kind::Directive ? directiveTokens(token.text) : std::vector<Token>();
        if (words.size() > 1 && words[0].text == "define") {
            undefines += "#undef " + words[1].text + "\n";
        }
        if (token.kind != Kind::Directive) {
            out.add(token.text == main ? name + "_entry" : token.text);
        } else if (!words.empty() && !among(words[0].text, "include import line")) {
            out.addLine(token.text);
        }
    }
    // A declaration that is left open then fails here, and not in the next member.
    out.add(dialect.isC ? "typedef int " + name + "_end;"
                        : "}using " + name + "::" + name + "_entry;");
    return out.text() + "\n" + undefines;
}

}  // namespace golf
