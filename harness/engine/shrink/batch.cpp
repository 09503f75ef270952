#include "shrink/batch.hpp"

#include "lex/headers.hpp"
#include "printing/print_cut.hpp"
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

std::string batchMember(std::string_view source, std::size_t number) {
    const Outline outline(source);
    std::set<std::size_t> untyped;
    std::set<std::size_t> ends;
    for (const Function& function : outline.functions()) {
        if (function.name != "main") continue;
        if (outline.text(function.first) == "main") {
            untyped.insert(outline.tokens()[function.first].begin);
        }
        ends.insert(outline.tokens()[function.last].begin);
    }
    const std::string name = "golf_" + std::to_string(number);
    Writer out;
    std::string undefines;
    out.addLine("#line 1 \"" + name + "\"");
    out.add("namespace " + name + "{");
    for (const Token& token : significant(source)) {
        if (untyped.count(token.begin) != 0) out.add("int");
        if (ends.count(token.begin) != 0) out.add("return 0;");
        const auto words =
            token.kind == Kind::Directive ? directiveTokens(token.text) : std::vector<Token>();
        if (words.size() > 1 && words[0].text == "define") {
            undefines += "#undef " + words[1].text + "\n";
        }
        if (token.kind != Kind::Directive) {
            out.add(token.text == "main" ? "golf_main" : token.text);
        } else if (!words.empty() && !among(words[0].text, "include import line")) {
            out.addLine(token.text);
        }
    }
    out.add("auto golf_entry=(void(*)())&golf_main;}");
    return out.text() + "\n" + undefines;
}

}  // namespace golf
