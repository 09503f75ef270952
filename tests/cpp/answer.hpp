// Stands in for the answer that precedes a driver, so that a driver can be linted on its own.
#pragma once

void f(char* left, char* right);
