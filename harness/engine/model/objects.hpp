// The library's objects in the machine. Each is a Span with room to grow, and a zero always follows
// its last element. A set, a map or a priority queue is kept in order. The cell 0 is an empty one.
#pragma once

#include "model/machine.hpp"

namespace golf {

/// How many parts a pair, a tuple or a std::array has; 0 for any other type.
Cell partCount(const Type* type);
const Type* partType(const Type* type, Cell index);

/// A value that shares no memory with this one.
Cell copied(Machine& m, Cell value, const Type* type);
/// Less than, equal to or more than 0, as `a` comes before, with or after `b`.
int compared(const Machine& m, Cell a, Cell b, const Type* type);

/// These change the container at `address`.
void insertAt(Machine& m, Cell address, Cell index, Cell item);
void eraseAt(Machine& m, Cell address, Cell index, Cell count = 1);
inline void append(Machine& m, Cell address, Cell item) {
    insertAt(m, address, Span::of(m.load(address)).size, item);
}

/// Where the elements of an ordered container that have this key begin and end.
std::pair<Cell, Cell> equalRange(Machine& m, Cell container, Cell key, const Type* type);

}  // namespace golf
