// The search loop of machine-code.cpp, with the printing left to C, where printf
// needs no header. Read that one first. This too is raw x86-64 code in a string,
// so compare it with other machine code, not with C golf. The file is not UTF-8.
//
// The loop keeps its sum in [rbp-4], which is t. t is argc and so starts at 1.
// The loop therefore subtracts, and its first turn takes that 1 away: the length
// of the read, 17*256, hashes to 1. The answer is -t.
// @toolchain gcc-12 x86_64 debian
main(t){asm(".ascii \"ÿÏ÷ç¶iÊÿ2Áé)Mü±Ýf­‹° f9àú™‡TÿtÞ\"");printf(t%100?"%d false":"%d true",-t);}
