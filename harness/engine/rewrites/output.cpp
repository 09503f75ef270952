// Rewrites of printing.
#include "rewrites/formats.hpp"
#include "rewrites/rules.hpp"

namespace golf {
namespace {

/// A separator before each item but the first goes after every item.
///     for(;a--;)a<2&&putchar(32),cout<<a;puts("");
///  ~> for(;a--;)cout<<a,putchar(32);puts("");
constexpr std::string_view kLooseWhitespace = R"(
    unused: a&&b,c ~> c,b
    unused: a||b,c ~> c,b
    if(a)b;c ~> c,b
)";

bool isPlainText(const Tree& format) {
    const std::vector<std::string> texts = textsOf(format);
    return !texts.empty() && allOf(texts, [](const std::string& text) {
        return text.find('%') == std::string::npos;
    });
}

/// The calls that print this, the most general first.
Trees callsFor(const Output& output) {
    Trees calls{asPrintf(output)};
    const std::vector<std::string> texts = textsOf(output.format);
    const bool plain = output.arguments.empty() && isPlainText(output.format);
    if (plain && allOf(texts, [](const std::string& text) {
            return !text.empty() && text.back() == '\n';
        })) {
        calls.push_back(call("puts", {mapTexts(output.format, [](const std::string& text) {
                                 return text.substr(0, text.size() - 1);
                             })}));
    }
    if (plain && allOf(texts, [](const std::string& text) { return text.size() == 1; })) {
        calls.push_back(call("putchar", {transform(output.format, [&](const Tree& node) {
                                 return is(node, Form::String) && node->text.size() == 1
                                            ? number(node->text[0])
                                            : nullptr;
                             })}));
    }
    if (plain && texts.size() > 1) calls.push_back(call("printf", {stringOf("%s"), output.format}));
    if (texts.size() != 1 || output.arguments.size() != 1) return calls;
    if (texts[0] == "%c" || texts[0] == "%s\n") {
        calls.push_back(call(texts[0] == "%c" ? "putchar" : "puts", output.arguments));
    }
    if (texts[0] == "%s" && isPlainText(output.arguments[0])) {
        calls.push_back(call("printf", output.arguments));
    }
    return calls;
}

Tree shortestCall(const Program& program, const Output& output) {
    const Trees calls = callsFor(output);
    return *std::min_element(calls.begin(), calls.end(), [&](const Tree& a, const Tree& b) {
        return sizeOf(program, a) < sizeOf(program, b);
    });
}

bool isFaithful(const Program& program, const Output& output) {
    return keepsOrder(program, output) && mayMixStdio(program);
}

void offer(const Program& program, const Site& site, const Tree& fresh, bool sure, Edits& edits) {
    sure = sure && site.isDiscarded();
    if (fresh && !same(fresh, site.node) && fits(program, site, fresh, sure)) {
        edits.push_back(replacing(site.node, fresh, sure));
    }
}

/// The same output from printf, puts, putchar or cout.
///     printf("hi\n");
///  => puts("hi");
Edits otherCall(const Program& program, const Site& site) {
    std::optional<Output> output = site.isRvalue() ? outputOf(program, site.node) : std::nullopt;
    if (!output || (!standsAlone(site) && !is(site.node, Form::Call))) return {};
    const std::optional<Pieces> pieces = piecesOf(*output);
    if (pieces) output = outputFrom(*pieces);
    Edits edits;
    const bool sure = isFaithful(program, *output);
    for (const Tree& fresh : callsFor(*output)) offer(program, site, fresh, sure, edits);
    offer(program, site, asStream(program, *output), sure, edits);
    if (output->format->text == "%s" && output->arguments.size() == 1) {
        offer(program, site, call("printf", output->arguments), false, edits);
    }
    if (output->format->text == "%c" && output->arguments.size() == 1 &&
        is(output->arguments[0], Form::Choice)) {
        const Tree& test = output->arguments[0];
        const auto text = [](const Tree& code) {
            return stringOf(std::string(1, static_cast<char>(valueOf(code).value_or(0))));
        };
        if (valueOf(test->yes()) && valueOf(test->no())) {
            const Tree format = choice(test->test(), text(test->yes()), text(test->no()));
            offer(program, site, call("printf", {format}), sure && isPlainText(format), edits);
        }
    }
    return edits;
}

std::optional<Output> concatenated(const Output& first, const Output& second) {
    const Trees arguments = joined(first.arguments, second.arguments);
    const bool firstIsOne = is(first.format, Form::String) && piecesOf(first);
    if (firstIsOne && !textsOf(second.format).empty()) {
        return Output{mapTexts(second.format,
                               [&](const std::string& text) { return first.format->text + text; }),
                      arguments};
    }
    if (!is(second.format, Form::String) || textsOf(first.format).empty() ||
        !(second.arguments.empty() || first.arguments.empty())) {
        return std::nullopt;
    }
    return Output{
        mapTexts(first.format, [&](const std::string& text) { return text + second.format->text; }),
        arguments};
}

/// Two calls or two chains in a row.
///     printf("%d",a),puts("!"),b++;
///  => printf("%d!\n",a),b++;
Edits mergedPrinting(const Program& program, const Site& site) {
    const Tree next = site.sibling(1);
    if (!standsAlone(site) || site.under(Form::Sequence) == nullptr || isNothing(next)) return {};
    for (const char* stream : {"cout", "cin"}) {
        const Trees more = chainItems(next, stream);
        if (more.empty() || chainItems(site.node, stream).empty()) continue;
        Tree chain = site.node;
        for (const Tree& item : more) chain = binary(chain, next->text, item);
        return {replacing(site.node, chain).remove(next)};
    }
    const std::optional<Output> first = outputOf(program, site.node);
    const std::optional<Output> second = first ? outputOf(program, next) : std::nullopt;
    if (!first || !second) return {};
    const auto asArgument = [](const Output& output) {
        return is(output.format, Form::Choice) && isPlainText(output.format)
                   ? Output{stringOf("%s"), {output.format}}
                   : output;
    };
    Edits edits;
    for (const auto& both :
         {concatenated(*first, *second), concatenated(asArgument(*first), asArgument(*second))}) {
        if (both) {
            edits.push_back(replacing(site.node, shortestCall(program, *both),
                                      isFaithful(program, *both) && site.end->isDiscarded())
                                .remove(next));
        }
    }
    return edits;
}

/// One call or chain as two, so that each half can join something else.
///     printf("%d\n",a);
///  => printf("%d",a),puts("");
Edits splitPrinting(const Program& program, const Site& site) {
    if (!standsAlone(site) || !site.isDiscarded()) return {};
    for (const char* stream : {"cout", "cin"}) {
        if (chainItems(site.node, stream).size() < 2) continue;
        return {replacing(site.node, sequence({site.node->left(), with(site.node, site.node->left(),
                                                                       libraryName(stream))}))};
    }
    const std::optional<Output> output = outputOf(program, site.node);
    std::optional<Pieces> pieces = output ? piecesOf(*output) : std::nullopt;
    if (!output || !pieces || pieces->empty()) return {};
    if (Piece& last = pieces->back();
        last.values.empty() && last.text.size() > 1 && last.text.back() == '\n') {
        last.text.pop_back();
        pieces->push_back({"\n", {}});
    }
    Edits edits;
    for (auto cut = pieces->begin() + 1; cut != pieces->end(); ++cut) {
        const Tree both = sequence({shortestCall(program, outputFrom({pieces->begin(), cut})),
                                    shortestCall(program, outputFrom({cut, pieces->end()}))});
        offer(program, site, both, isFaithful(program, *output), edits);
    }
    return edits;
}

/// A choice between two outputs moves into one call, whatever the calls were.
///     a?printf("%d\n",b):puts("none");
///  => printf(a?"%d\n":"none\n",b);
Edits chosenFormat(const Program& program, const Site& site) {
    const Tree& node = site.node;
    const bool oneSided = is(node, Form::Binary, "&& ||");
    if (!site.isDiscarded() || !(oneSided || is(node, Form::Choice) || is(node, Form::If))) {
        return {};
    }
    const auto outputIn = [&](const Tree& branch) {
        return isNothing(branch) || isConstant(branch) ? Output{stringOf(""), {}}
                                                       : outputOf(program, branch);
    };
    const std::optional<Output> yes = outputIn(node->text == "||" ? nothing() : node->yes());
    const std::optional<Output> no = outputIn(node->text == "&&" ? nothing() : node->parts.back());
    if (!yes || !no || (isNothing(node->yes()) && isNothing(node->parts.back()))) return {};
    Output both{choice(node->test(), yes->format, no->format),
                (yes->arguments.size() > no->arguments.size() ? yes : no)->arguments};
    bool sure = true;
    for (std::size_t i = 0; i < both.arguments.size(); ++i) {
        if (i >= std::min(yes->arguments.size(), no->arguments.size())) {
            // Only one branch had it, and now it is computed for the other too.
            sure = sure && isHarmless(program, both.arguments[i]);
        } else if (!same(yes->arguments[i], no->arguments[i])) {
            sure = sure && shareAChoice(program, yes->arguments[i], no->arguments[i]);
            both.arguments[i] = choice(node->test(), yes->arguments[i], no->arguments[i]);
        }
    }
    Edits edits;
    offer(program, site, shortestCall(program, both),
          sure && isFaithful(program, both) && isPure(program, sequence(both.arguments)), edits);
    return edits;
}

/// A choice among the arguments comes out of the call, and its constants become text.
///     printf("%s!",a?"x":"y");
///  => a?printf("x!"):printf("y!");
Edits movedChoice(const Program& program, const Site& site) {
    const std::optional<Output> output =
        calledName(site.node) == "printf" ? outputOf(program, site.node) : std::nullopt;
    const std::optional<Pieces> pieces = output ? piecesOf(*output) : std::nullopt;
    Edits edits;
    for (std::size_t i = 0; pieces && i < pieces->size(); ++i) {
        const Trees& values = (*pieces)[i].values;
        if (values.size() != 1 || !is(values[0], Form::Choice) || isNothing(values[0]->yes())) {
            continue;
        }
        const auto taking = [&](const Tree& value) {
            Pieces changed = *pieces;
            changed[i].values = {value};
            return asPrintf(outputFrom(changed));
        };
        offer(
            program, site,
            choice(values[0]->test(), taking(values[0]->yes()), taking(values[0]->no())),
            isPure(program, values[0]) && shareAChoice(program, values[0]->yes(), values[0]->no()),
            edits);
    }
    return edits;
}

/// A format that is sometimes empty gives way to a test before the call.
///     printf(a?"":"%d",b);
///  ~> a||printf("%d",b);
///     printf("%d"+a%2*2,b);
///  ~> a%2||printf("%d",b);
Edits testedFormat(const Program& /*program*/, const Site& site) {
    const Tree& node = site.node;
    if (calledName(node) != "printf" || node->argumentCount() == 0 || !site.isDiscarded()) {
        return {};
    }
    const Tree& format = node->argument(0);
    const auto only = [&](const Tree& test, const char* sign, const Tree& text) {
        return guess(node, binary(test, sign, with(node, format, text)));
    };
    if (is(format, Form::Binary, "+")) {
        const Tree& offset = format->right();
        return {
            only(is(offset, Form::Binary, "*") ? offset->left() : offset, "||", format->left())};
    }
    if (!is(format, Form::Choice) || isNothing(format->yes())) return {};
    return {only(format->test(), "||", format->no()), only(format->test(), "&&", format->yes())};
}

/// One item of a chain is simplified: a sum of strings, to_string, endl or a character.
///     string s="x";cout<<s+"y";
///  => string s="x";cout<<s<<"y";
Edits streamedParts(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Binary, "<<") || program.typeOf(node)->sort != Sort::Stream) return {};
    const Tree& item = node->right();
    const auto onto = [](const Tree& chain, const Tree& more) { return binary(chain, "<<", more); };
    if (is(item, Form::Binary, "+") && program.typeOf(item)->isLibrary("string")) {
        return {replacing(node, onto(onto(node->left(), item->left()), item->right()),
                          mayMixStdio(program))};
    }
    if (calledName(item) == "to_string" && item->argumentCount() == 1) {
        const Type* type = program.typeOf(item->argument(0));
        return {replacing(item, item->argument(0), type->isInteger() && !type->isPromoted())};
    }
    if (item->symbol == 0 && is(item, Form::Name, "endl")) return {replacing(item, stringOf("\n"))};
    const auto textOf = [&](const Tree& each) {
        return is(each, Form::Character) ? bytesOf(each->text) : std::nullopt;
    };
    if (const auto text = textOf(item)) return {replacing(item, stringOf(*text))};
    if (!is(item, Form::String) || !is(node->left(), Form::Binary) ||
        !is(node->left()->right(), Form::String)) {
        return {};
    }
    return {replacing(
        node, onto(node->left()->left(), stringOf(node->left()->right()->text + item->text)))};
}

}  // namespace

Rewrites outputRewrites() {
    return {{"shorter printing", WITH_ID(otherCall)},
            {"shorter printing", WITH_ID(streamedParts)},
            {"merged printing", WITH_ID(mergedPrinting)},
            {"merged printing", WITH_ID(splitPrinting)},
            {"choice of formats", WITH_ID(chosenFormat)},
            {"choice of formats", WITH_ID(movedChoice)},
            {"choice of formats", WITH_ID(testedFormat)},
            ruleRewrite("loose whitespace", WITH_ID(kLooseWhitespace))};
}

}  // namespace golf
