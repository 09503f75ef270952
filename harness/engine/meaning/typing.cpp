// The half of Program that finds types. Where an expression is not valid, its type is unknown.
#include <algorithm>
#include <climits>
#include <utility>

#include "meaning/program.hpp"
#include "syntax/library.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

const Type* unknown() {
    return basic(Sort::Unknown);
}

const Type* typeOfNumber(const Tree& literal) {
    const std::string& text = literal->text;
    if (isReal(literal)) {
        return std::isalpha(text.back()) != 0 ? typeSpelt("float") : basic(Sort::Real);
    }
    const bool suffixed = text.find_first_of("lL") != std::string::npos;
    if (text.find_first_of("uU") != std::string::npos) {
        return basic(suffixed ? Sort::UnsignedLong : Sort::Unsigned);
    }
    if (suffixed && std::tolower(text[text.size() - 2]) == 'l') return typeSpelt("long long");
    return basic(suffixed || valueOf(literal).value_or(LONG_MAX) > INT_MAX ? Sort::Long
                                                                           : Sort::Int);
}

const Type* withMarks(const Type* type, std::string_view marks, bool readOnly) {
    for (const char mark : marks) {
        if (mark == '*') type = pointerTo(type, std::exchange(readOnly, false));
    }
    return type;
}

const Type* typeOfMethod(const Type* object, const std::string& name) {
    if (object->sort != Sort::Library) return unknown();
    if (among(name, ".size .length .count")) return basic(Sort::UnsignedLong);
    if (name == ".empty") return basic(Sort::Bool);
    if (among(name, ".back .front .top .at")) return object->element();
    if (among(name,
              ".push .pop .push_back .pop_back .push_front .pop_front .clear .resize .assign "
              ".emplace_back .emplace .insert .erase")) {
        return basic(Sort::Void);
    }
    if (among(name, ".substr .append")) return object;
    if (among(name, ".c_str .data")) return pointerTo(object->element(), name == ".c_str");
    if (name == ".find" && object->name == "string") return basic(Sort::UnsignedLong);
    return among(name, ".begin .end .find") ? interned({Sort::Iterator, "", {object->element()}})
                                            : unknown();
}

const Type* typeOfSum(const std::string& op, const Type* left, const Type* right) {
    const auto moves = [](const Type* type) {
        return type->isAddress() || type->sort == Sort::Iterator;
    };
    if (moves(left) && right->isInteger()) return decayed(left);
    if (op == "+" && moves(right) && left->isInteger()) return decayed(right);
    if (op == "-" && moves(left) && moves(right) && left->element() == right->element()) {
        return basic(Sort::Long);
    }
    const auto joins = [](const Type* type) {
        return type->isLibrary("string") || type->isText() || type->sort == Sort::Char;
    };
    const bool text =
        (left->isLibrary("string") || right->isLibrary("string")) && joins(left) && joins(right);
    return op == "+" && text ? typeSpelt("string") : arithmetic(left, right);
}

bool isTestable(const Type* type) {
    return type->isScalar() || type->sort == Sort::Stream;
}

}  // namespace

const Type* Program::typeOf(const Tree& tree) const {
    const Site* site = siteOf(tree);
    if (site == nullptr) return findType(tree);
    if (site->type == nullptr) {
        site->type = unknown();  // For `auto f=f`, and for recursive lambdas.
        site->type = findType(tree);
    }
    return site->type;
}

const Type* Program::findType(const Tree& tree) const {
    switch (tree->form) {
        case Form::Name:
            return typeOfName(tree);
        case Form::Number:
            return typeOfNumber(tree);
        case Form::Character:
            if (!bytesOf(tree->text)) return unknown();
            return basic(dialect_.isC || bytesOf(tree->text).value_or("").size() > 1 ? Sort::Int
                                                                                     : Sort::Char);
        case Form::String:
            return interned({Sort::Array,
                             "",
                             {basic(Sort::Char)},
                             static_cast<long>(tree->text.size()) + 1,
                             !dialect_.isC});
        case Form::Word:
            return among(tree->text, "true false") ? basic(Sort::Bool) : unknown();
        case Form::Prefix:
        case Form::Postfix:
            return typeOfPrefix(tree);
        case Form::Binary:
            return typeOfBinary(tree);
        case Form::Choice:
            return typeOfChoice(tree);
        case Form::Call:
            return typeOfCall(tree);
        case Form::Index: {
            const Type* left = typeOf(tree->left());
            if (left->isLibrary("map unordered_map")) return left->arguments.back();
            return (left->isInteger() ? typeOf(tree->right()) : left)->element();
        }
        case Form::Member: {
            if (tree->right()->symbol != 0) return typeOf(tree->right());
            const Type* object =
                tree->text == "." ? typeOf(tree->left()) : typeOf(tree->left())->element();
            if (!object->isLibrary("pair") || object->arguments.size() != 2) return unknown();
            return object->arguments[tree->right()->text == "first" ? 0 : 1];
        }
        case Form::Scoped:
            return tree->right()->symbol != 0 ? typeOf(tree->right()) : unknown();
        case Form::Cast:
        case Form::Braces:
            return isNothing(tree->type()) ? unknown() : typeOf(tree->type());
        case Form::Brackets:
        case Form::Sequence:
            return tree->parts.empty() ? basic(Sort::Void) : typeOf(tree->operand());
        case Form::Lambda:
        case Form::Function:
            return interned({Sort::Function, "", {typeReturned(tree)}});
        case Form::Variable:
            return typeOfVariable(tree);
        case Form::Words:
            return typeOfWords(tree);
        default:
            return unknown();
    }
}

const Type* Program::typeOfWords(const Tree& words) const {
    std::string keywords;
    std::string marks;
    const Type* named = nullptr;
    for (const Tree& part : words->parts) {
        if (part->text == "(") return unknown();
        if (!is(part, Form::Word)) named = typeOf(part);
        if (part->text == "*") marks += '*';
        if (is(part, Form::Word) && isTypeKeyword(part->text)) {
            keywords += (keywords.empty() ? "" : " ") + part->text;
        }
    }
    return withMarks(named != nullptr ? named : typeSpelt(keywords), marks,
                     hasWord(words, "const"));
}

const Type* Program::typeOfLibraryName(const Tree& name) const {
    if (among(name->text, "cin cout cerr")) return interned({Sort::Stream, name->text, {}});
    if (among(name->text, "EOF INT_MAX INT_MIN")) return basic(Sort::Int);
    if (among(name->text, "LONG_MAX LLONG_MAX")) {
        return typeSpelt(name->text == "LONG_MAX" ? "long" : "long long");
    }
    if (!hasTrait(name->text, kIsType)) return unknown();
    if (!hasTrait(name->text, kInStd) || name->text == "string") return typeSpelt(name->text);
    Type type{Sort::Library, name->text, {}};
    for (const Tree& argument : name->parts) type.arguments.push_back(typeOf(argument));
    if (name->text == "array" && name->parts.size() == 2) {
        type.number = valueOf(name->parts[1]).value_or(0);
        type.arguments.pop_back();
    }
    return type.arguments.empty() && name->text != "greater" ? unknown() : interned(type);
}

const Type* Program::typeOfName(const Tree& name) const {
    if (name->symbol == 0) return typeOfLibraryName(name);
    const Symbol& symbol = symbolOf(name);
    if (symbol.declaration == nullptr) return unknown();
    const Tree& declaration = symbol.declaration->node;
    if (is(declaration, Form::Record)) return interned({Sort::Record, "", {}, name->symbol});
    if (is(declaration, Form::Alias)) return typeOf(declaration->type());
    if (is(declaration, Form::Enum)) return basic(Sort::Int);
    if (!is(declaration, Form::Variable) || !is(declaration->name(), Form::List)) {
        return typeOf(declaration);
    }
    const Type* whole = typeOf(declaration);
    if (!whole->isLibrary("pair tuple")) return whole->element();
    const Trees& names = declaration->name()->parts;
    for (std::size_t i = 0; i < std::min(names.size(), whole->arguments.size()); ++i) {
        if (names[i]->symbol == name->symbol) return whole->arguments[i];
    }
    return unknown();
}

const Type* Program::typeOfInitialiser(const Tree& variable) const {
    const Site* site = siteOf(variable);
    if (site != nullptr && site->index == 0 && site->under(Form::ForEach) != nullptr) {
        return typeOf(site->parent->node->range())->element();
    }
    const Site* lambda = site != nullptr ? site->listedBy() : nullptr;
    if (lambda != nullptr && is(lambda->node, Form::Lambda) && lambda->isTopLevel() &&
        site->index + 1 < dialect_.signature.size()) {
        // A bare lambda's `auto` gets what the cases hold, which is no pointer, and seldom a long.
        const Type* given = typeInSignature(dialect_.signature[site->index + 1]);
        if (given->sort == Sort::Int || given->sort == Sort::Library) return given;
    }
    return isNothing(variable->value()) ? unknown() : decayed(typeOf(variable->value()));
}

const Type* Program::typeOfVariable(const Tree& variable) const {
    if (hasWord(variable->type(), "auto")) return typeOfInitialiser(variable);
    const bool readOnly = hasWord(variable->type(), "const");
    const Type* type = withMarks(typeOf(variable->type()), variable->text, readOnly);
    const Trees& extents = variable->extents()->parts;
    for (auto extent = extents.rbegin(); extent != extents.rend(); ++extent) {
        long length = valueOf(*extent).value_or(0);
        if (isNothing(*extent) && is(variable->value(), Form::Braces)) {
            length = static_cast<long>(variable->value()->argumentCount());
        }
        if (isNothing(*extent) && is(variable->value(), Form::String)) {
            length = typeOf(variable->value())->number;
        }
        type = interned({Sort::Array, "", {type}, length, readOnly && variable->text.empty()});
    }
    const Site* site = siteOf(variable);
    return site != nullptr && !extents.empty() && symbolOf(variable->name()).isParameter()
               ? decayed(type)
               : type;
}

const Type* Program::typeReturned(const Tree& function) const {
    const Trees& suffix = function->suffix()->parts;
    if (!suffix.empty() && is(suffix.back(), Form::Words)) return typeOf(suffix.back());
    if (is(function, Form::Function) && !hasWord(function->type(), "auto")) {
        return withMarks(typeOf(function->type()), function->text,
                         hasWord(function->type(), "const"));
    }
    Tree returned = nothing();
    contains(function->body(), [&](const Tree& node) {
        if (is(node, Form::Jump, "return")) returned = node->operand();
        return is(node, Form::Jump, "return");
    });
    return decayed(typeOf(returned));
}

const Type* Program::typeOfPrefix(const Tree& tree) const {
    const Type* operand = typeOf(tree->operand());
    if (tree->text == "sizeof") return basic(Sort::UnsignedLong);
    if (tree->text == "!") return basic(dialect_.isC ? Sort::Int : Sort::Bool);
    if (tree->text == "*") return operand->sort == Sort::Library ? unknown() : operand->element();
    if (tree->text == "&") return pointerTo(operand);
    if (isStep(tree)) return operand;
    return tree->text == "~" && !operand->isInteger() ? unknown() : arithmetic(operand, operand);
}

const Type* Program::typeOfBinary(const Tree& tree) const {
    const std::string& op = tree->text;
    const Type* left = typeOf(tree->left());
    const Type* right = typeOf(tree->right());
    const Type* truth = basic(dialect_.isC ? Sort::Int : Sort::Bool);
    if (isAssignment(tree)) return left;
    if (op == "&&" || op == "||") return isTestable(left) && isTestable(right) ? truth : unknown();
    if (isComparison(tree)) return truth;
    if (op == "+" || op == "-") return typeOfSum(op, left, right);
    if (op == "*" || op == "/") return arithmetic(left, right);
    const bool shift = precedence(op) == kShiftLevel;
    if (shift && (left->sort == Sort::Stream ||
                  left->isLibrary("stringstream istringstream ostringstream"))) {
        return left;
    }
    return left->isInteger() && right->isInteger() ? arithmetic(left, shift ? left : right)
                                                   : unknown();
}

const Type* Program::typeOfChoice(const Tree& tree) const {
    const Tree& first = isNothing(tree->yes()) ? tree->test() : tree->yes();
    const Type* yes = decayed(typeOf(first));
    const Type* no = decayed(typeOf(tree->no()));
    if (yes == no) return yes;
    if (yes->isAddress() && no->isAddress() && yes->element() == no->element()) {
        return yes->readOnly ? yes : no;
    }
    if (yes->isAddress() && is(tree->no(), Form::Number, "0")) return yes;
    if (no->isAddress() && is(first, Form::Number, "0")) return no;
    if (yes->isLibrary("string") && no->isText()) return yes;
    return no->isLibrary("string") && yes->isText() ? no : arithmetic(yes, no);
}

const Type* Program::typeOfCall(const Tree& tree) const {
    const std::string name = calledName(tree);
    if (name[0] == '.') return typeOfMethod(typeOf(tree->callee()->left()), name);
    const Type* callee = typeOf(tree->callee());
    if (callee->sort == Sort::Function) return callee->arguments[0];
    if (name.empty()) return callee->sort == Sort::Record ? callee : unknown();
    if (hasTrait(name, kIsType)) return callee;
    const Type* first = tree->argumentCount() > 0 ? typeOf(tree->argument(0)) : unknown();
    if (among(name, "min max __gcd gcd lcm getline")) return first;
    if (among(name, "begin end")) return typeOfMethod(first, "." + name);
    if (among(name, "accumulate count")) {
        return name == "count" ? basic(Sort::Long) : typeOf(tree->operand());
    }
    if (name == "get" && tree->callee()->parts.size() == 1) {
        const std::size_t index = valueOf(tree->callee()->parts[0]).value_or(-1);
        return first->isLibrary("pair tuple") && index < first->arguments.size()
                   ? first->arguments[index]
                   : unknown();
    }
    if (among(name, "make_pair make_tuple")) {
        Type made{Sort::Library, name.substr(std::string_view("make_").size()), {}};
        for (const Tree& argument : tree->arguments()) {
            made.arguments.push_back(decayed(typeOf(argument)));
        }
        return interned(made);
    }
    if (among(name, "sort reverse swap fill iota")) return basic(Sort::Void);
    if (among(name, "min_element max_element find lower_bound upper_bound")) return decayed(first);
    if (name == "abs") return arithmetic(first, first);
    if (among(name, "strchr strrchr strstr")) return decayed(first);
    const LibraryGroup* group = libraryGroup(name);
    return group != nullptr ? typeSpelt(std::string(group->result)) : unknown();
}

}  // namespace golf
