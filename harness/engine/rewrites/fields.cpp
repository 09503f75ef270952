// Lets the width and the precision of printf do the work of a loop or a test.
#include "rewrites/formats.hpp"

namespace golf {
namespace {

/// How many rounds a loop such as for(;i<n;i++), for(;i++<n;) or for(;n--;) may have.
Trees roundsOf(const Program& program, const Site& site) {
    const Tree& test = site.node->test();
    if (is(test, Form::Postfix)) return {test->operand()};
    if (!is(test, Form::Binary, "< <= > >=")) return {};
    const bool up = test->text[0] == '<';
    const Tree counter = isStep(test->left()) ? test->left()->operand() : test->left();
    const Tree setter = site.sibling(-1);
    const bool isSet = is(setter, Form::Binary, "=")
                           ? same(setter->left(), counter)
                           : is(setter, Form::Variable) && same(setter->name(), counter);
    const Tree start = isSet && isExpression(setter->parts.back()) ? setter->parts.back() : counter;
    const long more = (test->text.size() > 1 ? 1 : 0) - (is(test->left(), Form::Prefix) ? 1 : 0);
    const Tree gap = up ? binary(test->right(), "-", start) : binary(start, "-", test->right());
    return {gathered(program, binary(gap, "+", number(more)))};
}

/// A loop that prints one text again and again.
///     for(int i=0;i<a;i++)putchar(32);
///  ~> int i=0;printf("%*s",a,"");
///     for(;a--;)putchar(35);a=0;
///  ~> printf("%.*s",a,"#########");a=0;
Edits paddedField(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Loop) || items(node->body()).size() > 2 || isNothing(node->body())) {
        return {};
    }
    const std::optional<Output> output = outputOf(program, items(node->body())[0]);
    if (!output || !is(output->format, Form::String) || output->format->text.empty() ||
        output->format->text.find('%') != std::string::npos) {
        return {};
    }
    const std::string& text = output->format->text;
    Edits edits;
    for (const Tree& rounds : roundsOf(program, site)) {
        const Tree width =
            gathered(program, binary(rounds, "*", number(static_cast<long>(text.size()))));
        if (text.find_first_not_of(' ') == std::string::npos) {
            return {guess(node, call("printf", {stringOf("%*s"), width, stringOf("")}))};
        }
        if (text == "0") {
            edits.push_back(guess(node, call("printf", {stringOf("%.*d"), width, number(0)})));
        }
        std::string run;
        for (const std::size_t length : {9, 14, 20, 27}) {
            while (run.size() < length) run += text;
            edits.push_back(guess(node, call("printf", {stringOf("%.*s"), width, stringOf(run)})));
        }
    }
    return edits;
}

/// The ways to give a conversion such as %d a fixed width.
std::vector<std::string> widened(const std::string& conversion) {
    if (conversion.size() != 2) return {};
    std::vector<std::string> all;
    for (const char* width : {"2", "02", "3", "03", "4", "04", "5", "8", "08"}) {
        all.push_back("%" + (width + conversion.substr(1)));
    }
    return all;
}

/// Spaces that are printed apart become the width of the field after them.
///     printf("%*s%d",a,"",b);
///  ~> printf("%*d",a+1,b);
///     printf("%s%d",a<10?"0":"",a);
///  ~> printf("%02d",a);
Edits widerField(const Program& program, const Site& site) {
    const std::optional<Output> output =
        calledName(site.node) == "printf" ? outputOf(program, site.node) : std::nullopt;
    const Pieces pieces = output ? piecesOf(*output).value_or(Pieces{}) : Pieces{};
    Edits edits;
    for (std::size_t at = 0; at + 1 < pieces.size(); ++at) {
        const Piece& gap = pieces[at];
        const Piece& next = pieces[at + 1];
        const auto offer = [&](const Piece& both) {
            Pieces fewer = pieces;
            fewer.erase(fewer.begin() + static_cast<long>(at));
            fewer[at] = both;
            edits.push_back(guess(site.node, asPrintf(outputFrom(fewer))));
        };
        const auto plus = [&](const Tree& more) {
            return gathered(program, binary(gap.values[0], "+", more));
        };
        if (gap.text == "%s" && is(gap.values[0], Form::Choice) && !next.values.empty()) {
            for (const std::string& text : widened(next.text)) offer({text, next.values});
        } else if (gap.text == "%*s" && next.text == "%.*s") {
            offer({"%*.*s", joined({plus(next.values[0])}, next.values)});
        } else if (gap.text == "%*s" && next.text.size() == 2 && !next.values.empty()) {
            offer({"%*" + next.text.substr(1), {plus(number(1)), next.values[0]}});
        } else if (gap.text == "%*s" && next.values.empty()) {
            offer(
                {"%*s", {plus(number(static_cast<long>(next.text.size()))), stringOf(next.text)}});
        }
    }
    return edits;
}

/// A test or a loop that pads a number, and a choice between formats that does so.
///     a<10&&putchar(48),printf("%d",a);
///  ~> printf("%02d",a);
///     printf(a<10?"0%d":"%d",a);
///  ~> printf("%02d",a);
Edits fixedWidth(const Program& /*program*/, const Site& site) {
    if (calledName(site.node) != "printf" || site.node->argumentCount() < 2) return {};
    const Tree& format = site.node->argument(0);
    const Tree before = site.sibling(-1);
    const bool pads =
        (is(before, {Form::If, Form::Loop, Form::Choice}) || is(before, Form::Binary, "&& ||")) &&
        contains(before, [](const Tree& node) {
            return is(node, Form::String) ? node->text == " " || node->text == "0"
                                          : valueOf(node) == ' ' || valueOf(node) == '0';
        });
    Edits edits;
    for (const std::string& text :
         pads || is(format, Form::Choice) ? textsOf(format) : std::vector<std::string>{}) {
        const std::size_t at = std::min(text.find('%'), text.size());
        for (const std::string& wide : widened(text.substr(at, 2))) {
            Edit edit = guess(format, stringOf(std::string(text).replace(at, 2, wide)));
            edits.push_back(pads ? edit.remove(before) : edit);
        }
    }
    return edits;
}

}  // namespace

Rewrites fieldRewrites() {
    return {{"widths of fields", WITH_ID(paddedField), Reach::Reshapes},
            {"widths of fields", WITH_ID(widerField)},
            {"widths of fields", WITH_ID(fixedWidth)}};
}

}  // namespace golf
