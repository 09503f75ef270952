#include "model/objects.hpp"

#include <algorithm>
#include <utility>

#include "model/arithmetic.hpp"

namespace golf {

namespace {

bool listsParts(const Type* type) {
    return type->isLibrary("pair tuple") || type->sort == Sort::Record;
}

}  // namespace

Cell partCount(const Type* type) {
    if (type->isLibrary("array") || type->sort == Sort::Array) return type->number;
    return listsParts(type) ? static_cast<Cell>(type->arguments.size()) : 0;
}

const Type* partType(const Type* type, Cell index) {
    return listsParts(type) ? type->arguments[index] : type->element();
}

Cell copied(Machine& m, Cell value, const Type* type) {
    if (!type->isObject() && type->sort != Sort::Array) return value;
    const bool unset = value == Machine::kUnset;
    const Cell blank = unset && type->sort != Sort::Library ? value : 0;
    const Span old = Span::of(unset ? 0 : value);
    const Cell size = std::max(old.size, partCount(type));
    const Cell base = m.allocate(size + 1, 0);
    for (Cell i = 0; i < size; ++i) {
        const Cell part = i < old.size ? m.memory[old.base + i] : blank;
        m.memory[base + i] = copied(m, part, partType(type, i));
    }
    return Span{base, size, type->sort == Sort::Array ? 0 : size + 1}.packed();
}

Cell filledIn(Machine& m, Cell address, const Type* type) {
    const Cell value = m.memory[address];
    return value != 0 && value != Machine::kUnset ? value
                                                  : m.store(address, copied(m, value, type));
}

bool isOrdered(const Type* type) {
    return type->sort != Sort::Record &&
           std::all_of(type->arguments.begin(), type->arguments.end(), isOrdered);
}

int compared(const Machine& m, Cell a, Cell b, const Type* type) {
    if (type->sort != Sort::Library) {
        const Sort sort = arithmetic(type, type)->sort;
        return static_cast<int>(operate(Operation::Greater, sort, a, b) -
                                operate(Operation::Less, sort, a, b));
    }
    const Span first = Span::of(a);
    const Span second = Span::of(b);
    const Cell parts = partCount(type);
    const auto at = [&](const Span& span, Cell index) {
        return index < span.size ? m.memory[span.base + index] : 0;
    };
    for (Cell i = 0; i < std::max(parts, std::min(first.size, second.size)); ++i) {
        if (const int order = compared(m, at(first, i), at(second, i), partType(type, i))) {
            return order;
        }
    }
    return parts > 0 ? 0 : static_cast<int>(first.size - second.size);
}

void insertAt(Machine& m, Cell address, Cell index, Cell item) {
    Span span = Span::of(m.load(address));
    if (span.size + 1 >= span.at) {
        span.at = 2 * span.size + 8;
        const Cell base = m.allocate(span.at, 0);
        std::copy_n(&m.memory[std::exchange(span.base, base)], span.size, &m.memory[base]);
    }
    Cell* cells = &m.memory[span.base];
    std::copy_backward(cells + index, cells + span.size, cells + span.size + 1);
    cells[index] = item;
    cells[++span.size] = 0;
    m.store(address, span.packed());
}

void eraseAt(Machine& m, Cell address, Cell index, Cell count) {
    Span span = Span::of(m.load(address));
    require(index >= 0 && index + count <= span.size);
    Cell* cells = &m.memory[span.base];
    if (count > 0) std::copy(cells + index + count, cells + span.size + 1, cells + index);
    span.size -= count;
    m.store(address, span.packed());
}

std::pair<Cell, Cell> equalRange(Machine& m, Cell container, Cell key, const Type* type) {
    const Span span = Span::of(container);
    const bool isMap = type->isLibrary("map");
    const auto order = [&](Cell each) {
        return compared(m, isMap ? m.memory[Span::of(each).base] : each, key, type->arguments[0]);
    };
    const Cell* cells = &m.memory[span.base];
    m.tick(2);
    return {
        std::partition_point(cells, cells + span.size, [&](Cell each) { return order(each) < 0; }) -
            cells,
        std::partition_point(cells, cells + span.size, [&](Cell each) {
            return order(each) <= 0;
        }) - cells};
}

}  // namespace golf
