#include <algorithm>

#include "meaning/effects.hpp"
#include "model/arithmetic.hpp"
#include "model/compiler.hpp"
#include "model/objects.hpp"
#include "syntax/literals.hpp"

namespace golf {
namespace {

/// The values between braces, with those of each row at that row's place.
void flatten(const Tree& braces, const Type* type, Cell start,
             std::vector<std::pair<Cell, Tree>>& out) {
    Cell stride = 1;
    for (const Type* row = type->element(); row->sort == Sort::Array; row = row->element()) {
        stride *= row->number;
    }
    const bool text = is(braces, Form::String) && type->isText();
    if (!text && !is(braces, Form::Braces)) throw Unsupported{};
    const auto count = static_cast<Cell>(text ? braces->text.size() + 1 : braces->argumentCount());
    if (count > type->number && (type->number > 0 || count > 0)) throw Unsupported{};
    for (Cell i = 0; i < count; ++i) {
        const Tree item =
            text ? number(static_cast<signed char>(braces->text[i])) : braces->argument(i);
        if (type->element()->sort == Sort::Array) {
            flatten(item, type->element(), start + i * stride, out);
        } else {
            out.emplace_back(start + i, item);
        }
    }
}

}  // namespace

bool isShared(const Tree& variable) {
    return variable->text.find('&') != std::string::npos && !hasWord(variable->type(), "const");
}

void Compiler::forget(const Tree& variable) {
    visit(variable->name(), [&](const Tree& name) { visible_.erase(name->symbol); });
}

/// Gives the address of the variable's own cell.
Run Compiler::declare(const Tree& variable) {
    const Type* type = typeOf(variable);
    need(type->sort != Sort::Void && type->sort != Sort::Stream &&
         !is(variable->name(), Form::List) && !hasWord(variable->type(), "static"));
    const bool constant =
        hasWord(variable->type(), "const") || hasWord(variable->type(), "constexpr");
    const bool global = current_ == nullptr;
    Slot slot{global, variable->text.find('&') != std::string::npos && !constant,
              constant && variable->text.find('*') == std::string::npos,
              global ? Machine::kGlobals + globalCount_++ : current_->frameSize++};
    need(slot.offset < Machine::kStack);
    const auto shared = neighbours_.find(variable->name()->symbol);
    if (shared != neighbours_.end() && type->isNumber()) slot.offset = shared->second.target();
    need(
        (variable->name()->symbol == 0 || visible_.emplace(variable->name()->symbol, slot).second));
    return [slot](Machine& m) { return slot.offset + (slot.global ? 0 : m.frame); };
}

Run Compiler::definition(const Tree& variable) {
    const Type* type = typeOf(variable);
    const Tree& given = variable->value();
    if (is(variable->name(), Form::List)) {
        return [whole = object(given), bind = bindings(variable)](Machine& m) {
            m.result = whole(m);
            return bind(m);
        };
    }
    const bool enclosed =
        is(given, Form::List) || (is(given, Form::Braces) && isNothing(given->type()));
    Run start = [cell = current_ == nullptr || enclosed || type->sort == Sort::Library
                            ? 0
                            : Machine::kUnset](Machine&) { return cell; };
    const auto shared = neighbours_.find(variable->name()->symbol);
    if (type->sort == Sort::Array && shared != neighbours_.end()) {
        start = [pointer = shared->second.packed()](Machine&) { return pointer; };
    } else if (type->sort == Sort::Array) {
        start = array(variable, type);
    } else if (isShared(variable)) {
        need(typeOf(given) == type);
        start = place(given);
    } else if (type->isObject() && !isNothing(given)) {
        start = container(given, type);
    } else if (enclosed && given->parts.size() > (is(given, Form::List) ? 0 : 1)) {
        need(is(given, Form::List)
                 ? given->parts.size() == 1
                 : given->argumentCount() == 1 && typeOf(given->operand()) == type);
        start = converted(given->operand(), type);
    } else if (!enclosed && !isNothing(given)) {
        start = converted(given, type);
    } else {
        need(!hasWord(variable->type(), "const"));
    }
    return [start, at = declare(variable)](Machine& m) {
        const Cell value = start(m);
        m.memory[at(m)] = value;
        return Cell{kNext};
    };
}

Run Compiler::array(const Tree& variable, const Type* type) {
    Cell stride = 1;
    const Type* leaf = type->element();
    for (; leaf->sort == Sort::Array; leaf = leaf->element()) {
        stride *= std::min(leaf->number, Span::kLimit);
    }
    const Tree& extent = variable->extents()->parts[0];
    const bool given = !isNothing(variable->value());
    const bool variableLength =
        current_ != nullptr && dialect_.extensions && !(dialect_.isC && given);
    need(stride > 0 && stride < Span::kLimit &&
         (type->number > 0 ||
          (typeOf(extent)->isInteger() && (variableLength || isConstant(extent)))));
    std::vector<std::pair<Cell, Tree>> listed;
    if (given) flatten(variable->value(), type, 0, listed);
    std::vector<std::pair<Cell, Run>> values;
    for (const auto& [at, item] : listed) {
        const bool narrows =
            !dialect_.isC && leaf->isInteger() && typeOf(item) != leaf &&
            (!valueOf(item) || (bytesOf(leaf) == 1 && std::abs(valueOf(item).value_or(0)) > 127));
        need(!narrows);
        values.emplace_back(at, converted(item, leaf));
    }
    const bool zeroed = given || current_ == nullptr || leaf->sort == Sort::Library;
    return [count = value(type->number > 0 ? number(type->number) : extent), stride, values,
            zeroed](Machine& m) {
        const Cell rows = count(m);
        require(rows >= 0 && rows < Span::kLimit);
        const Cell base = m.allocate(rows * stride, zeroed ? 0 : Machine::kUnset);
        for (const auto& [at, run] : values) m.memory[base + at] = run(m);
        return Span{base, rows * stride, 0}.packed();
    };
}

}  // namespace golf
