#include "syntax/printer.hpp"

#include "lex/headers.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

constexpr std::string_view kOpenStd = "using namespace std;";

/// A first pass, because the headers and the use of std:: depend on all that follows them.
Printer counted(const Tree& file, const Dialect& dialect) {
    Printer printer(dialect, Printer::Names::OneByte);
    printer.file(file);
    return printer;
}

}  // namespace

void Printer::file(const Tree& file) {
    if (names_ == Names::Short) spellings_ = shortNames(file, dialect_);
    Trees all;
    for (const Tree& part : file->parts) {
        // An #include that is still at the top is one that the library's table cannot replace.
        const bool top = all.empty() && is(part, Form::Directive);
        if (top && !includedHeader(part->text).empty()) {
            kept_.insert(includedHeader(part->text));
        } else {
            all.push_back(part);
        }
    }
    statements(all, true);
}

const std::vector<Includes>& Printer::includeChoices() const {
    return golf::includeChoices(needs_, kept_, dialect_);
}

std::string print(const Tree& file, const Dialect& dialect, std::size_t headerChoice) {
    const Printer count = counted(file, dialect);
    const Includes& includes = count.includeChoices().at(headerChoice);
    // The directive pays from the fifth std:: on.
    const bool opensStd = count.stdBytes() > kOpenStd.size();
    Printer printer(dialect, Printer::Names::Short, &includes, opensStd);
    printer.file(file);
    const std::string text = printer.text();
    // A # must start its line.
    return includes.lines + std::string(opensStd ? kOpenStd : "") +
           (opensStd && text[0] == '#' ? "\n" : "") + text;
}

std::size_t headerChoiceCount(const Tree& file, const Dialect& dialect) {
    return counted(file, dialect).includeChoices().size();
}

std::size_t printedSize(const Tree& file, const Dialect& dialect) {
    const Printer count = counted(file, dialect);
    return count.includeChoices()[0].cost + std::min(count.stdBytes(), kOpenStd.size()) +
           lengthOf(count.text(), dialect);
}

std::string printPart(const Tree& part, const Dialect& dialect) {
    Printer printer(dialect, Printer::Names::AsWritten);
    isExpression(part) || is(part, Form::Words) ? printer.expression(part)
                                                : printer.statements(items(part));
    return printer.text();
}

}  // namespace golf
