// How Program finds the type of an expression. One that is not valid has an unknown type.
#include <algorithm>
#include <climits>

#include "meaning/program.hpp"
#include "syntax/library.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

const Type* typeOfNumber(const Tree& literal) {
    const std::string& text = literal->text;
    // 1.5 and 1.5f
    if (isReal(literal)) {
        if (std::tolower(text.back()) == 'l') return typeSpelt("long double");
        return std::isalpha(text.back()) != 0 ? typeSpelt("float") : basic(Sort::Real);
    }
    const bool suffixed = text.find_first_of("lL") != std::string::npos;
    if (text.find_first_of("uU") != std::string::npos) {
        return basic(suffixed ? Sort::UnsignedLong : Sort::Unsigned);
    }
    // 1LL
    if (suffixed && std::tolower(text[text.size() - 2]) == 'l') return typeSpelt("long long");
    const long value = valueOf(literal).value_or(LONG_MAX);
    if (!suffixed && value <= INT_MAX) return basic(Sort::Int);
    // Beyond int, 3000000000 is a long, but 0xb2d05e00 is unsigned.
    return basic(!suffixed && text[0] == '0' && value <= UINT_MAX ? Sort::Unsigned : Sort::Long);
}

const Type* typeOfMethod(const Type* object, const std::string& name) {
    if (object->sort != Sort::Library) return unknownType();
    if (among(name, ".size .length .count")) return basic(Sort::UnsignedLong);
    if (name == ".empty") return basic(Sort::Bool);
    if (among(name, ".back .front .top .at")) return object->element();
    // Some of these do return something. As void, it is never made an operand.
    if (among(name,
              ".push .pop .push_back .pop_back .push_front .pop_front .clear .resize .assign "
              ".emplace_back .emplace .insert .erase")) {
        return basic(Sort::Void);
    }
    if (among(name, ".substr .append")) return object;
    if (among(name, ".c_str .data")) return pointerTo(object->element(), name == ".c_str");
    if (among(name, ".find .rfind") && object->name == "string") return basic(Sort::UnsignedLong);
    if (among(name, ".rbegin .rend")) {
        return interned({Sort::Iterator, "reverse", {object->element()}});
    }
    return among(name, ".begin .end .find") ? interned({Sort::Iterator, "", {object->element()}})
                                            : unknownType();
}

const Type* typeOfSum(const std::string& op, const Type* left, const Type* right) {
    const auto moves = [](const Type* type) {
        return type->isAddress() || type->sort == Sort::Iterator;
    };
    // p+1, 1+p and p-q
    if (moves(left) && right->isInteger()) return decayed(left);
    if (op == "+" && moves(right) && left->isInteger()) return decayed(right);
    if (op == "-" && moves(left) && moves(right) && left->element() == right->element()) {
        return basic(Sort::Long);
    }
    // s+"a" and 'a'+s, where one side must be a std::string.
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

/// 'a' is a char only in C++, and 'ab' is an int in both. So is L'a', in effect.
const Type* typeOfCharacter(const std::string& token, bool isC) {
    if (codePointsOf(token)) return basic(Sort::Int);
    const std::optional<std::string> bytes = bytesOf(token);
    if (!bytes) return unknownType();
    return basic(isC || bytes->size() > 1 ? Sort::Int : Sort::Char);
}

}  // namespace

const Type* Program::typeOf(const Tree& tree) const {
    const Site* site = siteOf(tree);
    if (site == nullptr) return findType(tree);
    if (site->type == nullptr) {
        site->type = unknownType();  // For `auto f=f`, and for recursive lambdas.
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
            return typeOfCharacter(tree->text, dialect_.isC);
        case Form::String:
            return interned({Sort::Array,
                             "",
                             {basic(Sort::Char)},
                             static_cast<long>(tree->text.size()) + 1,
                             !dialect_.isC});
        case Form::Word:
            if (const std::optional<std::u32string> wide = codePointsOf(tree->text)) {
                const auto length = static_cast<long>(wide->size()) + 1;
                return interned({Sort::Array, "", {basic(Sort::Int)}, length, !dialect_.isC});
            }
            return among(tree->text, "true false") ? basic(Sort::Bool) : unknownType();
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
            // m[k], and then a[i], which a golfer may write as i[a].
            if (left->isLibrary("map unordered_map")) return left->arguments.back();
            return (left->isInteger() ? typeOf(tree->right()) : left)->element();
        }
        case Form::Member: {
            // A member of the program's own, or p.first and p->second.
            if (tree->right()->symbol != 0) return typeOf(tree->right());
            const Type* object =
                tree->text == "." ? typeOf(tree->left()) : typeOf(tree->left())->element();
            if (!object->isLibrary("pair") || object->arguments.size() != 2) return unknownType();
            return object->arguments[tree->right()->text == "first" ? 0 : 1];
        }
        case Form::Scoped:
            if (tree->right()->text == "npos") return basic(Sort::UnsignedLong);
            return tree->right()->symbol != 0 ? typeOf(tree->right()) : unknownType();
        case Form::Cast:
        case Form::Braces:
            return isNothing(tree->type()) ? unknownType() : typeOf(tree->type());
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
            return unknownType();
    }
}

const Type* Program::typeOfPrefix(const Tree& tree) const {
    const Type* operand = typeOf(tree->operand());
    if (tree->text == "sizeof") return basic(Sort::UnsignedLong);
    // A truth value is an int in C, and a bool in C++.
    if (tree->text == "!") return basic(dialect_.isC ? Sort::Int : Sort::Bool);
    if (tree->text == "*") {
        return operand->sort == Sort::Library ? unknownType() : operand->element();
    }
    if (tree->text == "&") return pointerTo(operand);
    if (isStep(tree)) return operand;
    // -a, +a and ~a, which make an int of a char.
    return tree->text == "~" && !operand->isInteger() ? unknownType()
                                                      : arithmetic(operand, operand);
}

const Type* Program::typeOfBinary(const Tree& tree) const {
    const std::string& op = tree->text;
    const Type* left = typeOf(tree->left());
    const Type* right = typeOf(tree->right());
    const Type* truth = basic(dialect_.isC ? Sort::Int : Sort::Bool);
    if (isAssignment(tree)) return left;
    if (op == "&&" || op == "||") {
        return isTestable(left) && isTestable(right) ? truth : unknownType();
    }
    if (isComparison(tree)) return truth;
    if (op == "+" || op == "-") return typeOfSum(op, left, right);
    if (op == "*" || op == "/") return arithmetic(left, right);
    const bool shift = precedence(op) == kShiftLevel;
    // cout<<a gives cout.
    if (shift && (left->sort == Sort::Stream ||
                  left->isLibrary("stringstream istringstream ostringstream"))) {
        return left;
    }
    // % & | ^ take only integers, and a shift has the type of its left side alone.
    return left->isInteger() && right->isInteger() ? arithmetic(left, shift ? left : right)
                                                   : unknownType();
}

const Type* Program::typeOfChoice(const Tree& tree) const {
    const Tree& first = isNothing(tree->yes()) ? tree->test() : tree->yes();
    const Type* yes = decayed(typeOf(first));
    const Type* no = decayed(typeOf(tree->no()));
    if (yes == no) return yes;
    // a?"x":p is const if either is, and in a?p:0 the 0 is a pointer.
    if (yes->isAddress() && no->isAddress() && yes->element() == no->element()) {
        return yes->readOnly ? yes : no;
    }
    if (yes->isAddress() && is(tree->no(), Form::Number, "0")) return yes;
    if (no->isAddress() && is(first, Form::Number, "0")) return no;
    // C lets one branch be void, as in a?exit(0):b++.
    if (dialect_.isC && (yes->sort == Sort::Void || no->sort == Sort::Void)) {
        return basic(Sort::Void);
    }
    // a?s:"x" is a std::string.
    if (yes->isLibrary("string") && no->isText()) return yes;
    return no->isLibrary("string") && yes->isText() ? no : arithmetic(yes, no);
}

const Type* Program::typeOfCall(const Tree& tree) const {
    const std::string name = calledName(tree);
    if (name[0] == '.') return typeOfMethod(typeOf(tree->callee()->left()), name);
    const Type* callee = typeOf(tree->callee());
    if (callee->sort == Sort::Function) return callee->arguments[0];
    // P(1,2) and string(3,c) make a value of the type that they name.
    if (name.empty()) return callee->sort == Sort::Record ? callee : unknownType();
    if (hasTrait(name, kIsType)) return callee;
    // What the templates of the library return follows from their arguments.
    const Type* first = tree->argumentCount() > 0 ? typeOf(tree->argument(0)) : unknownType();
    if (among(name, "min max __gcd gcd lcm getline")) return first;
    if (among(name, "begin end rbegin rend")) return typeOfMethod(first, "." + name);
    if (among(name, "accumulate count")) {
        return name == "count" ? basic(Sort::Long) : typeOf(tree->operand());
    }
    if (name == "get" && tree->callee()->parts.size() == 1) {
        const std::size_t index = valueOf(tree->callee()->parts[0]).value_or(-1);
        return first->isLibrary("pair tuple") && index < first->arguments.size()
                   ? first->arguments[index]
                   : unknownType();
    }
    if (among(name, "make_pair make_tuple")) {
        Type made{Sort::Library, name.substr(std::string_view("make_").size()), {}};
        for (const Tree& argument : tree->arguments()) {
            made.arguments.push_back(decayed(typeOf(argument)));
        }
        return interned(made);
    }
    if (among(name, "sort stable_sort qsort reverse swap fill iota bzero")) {
        return basic(Sort::Void);
    }
    if (name == "next_permutation") return basic(Sort::Bool);
    if (among(name, "min_element max_element find lower_bound upper_bound")) return decayed(first);
    if (name == "abs") return arithmetic(first, first);
    if (among(
            name,
            "strchr strrchr strstr index wcschr wcsrchr gets fgets strcpy strcat memset memcpy")) {
        return decayed(first);
    }
    // The rest always return one type, which the table gives.
    const LibraryGroup* group = libraryGroup(name);
    if (group == nullptr || group->result.empty()) return unknownType();
    return typeInSignature(std::string(group->result));
}

}  // namespace golf
