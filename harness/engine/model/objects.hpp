// The library's objects in the machine. Each is a Span with room to grow, and a zero always follows
// its last element. A set, a map or a priority queue is kept in order. The cell 0 is an empty one.
// A struct is held as a tuple is, and its cell may also be unset, as all its parts then are.
#pragma once

#include "model/machine.hpp"

namespace golf {

/// How many parts a pair, a tuple, a struct or an array has; 0 for any other type.
Cell partCount(const Type* type);
const Type* partType(const Type* type, Cell index);

/// A value that shares no memory with this one.
Cell copied(Machine& m, Cell value, const Type* type);
/// The object at this address, whose parts are first made if it has none yet.
Cell filledIn(Machine& m, Cell address, const Type* type);
/// Whether it has a `<`, as a struct of plain data has not.
bool isOrdered(const Type* type);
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
