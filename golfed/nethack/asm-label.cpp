// torus.cpp, with gets both to read the key and to supply the random number.
// Read that one first.
//
// Input: C++14 dropped gets from the headers, but the C library still has it.
// asm("gets") is a GNU label, not assembly code: it gives f the linker name
// gets. f shares its int with m and n, and (...) takes any argument. The call
// drops the newline and stores the key and a NUL in the low bytes of m. m is a
// global, so its other bytes are zeros. g++ makes the call before it loads m
// for the rest of the expression.
//
// Amulet: n is a global too, so the player starts on 0 with no initialiser, and
// ~n%80 puts the amulet on 79. What is random is where the cuts fall. f returns
// the address of m, cut down to an int, which address randomisation changes on
// every run. Its low 12 bits never change, so it is taken modulo 81, which is
// odd. That leaves -80 to 80, and each square has a chance of at least 1 in 81.
//
// n only grows, so the product overflows, but not in the first 170,000 moves.
// @keys 07pi
// @toolchain g++-12 x86_64 debian
void p(int a,int n){for(int i=0;i<80;i++){int c=(101+i%16*105+i/16*112-a%81)%80;__builtin_printf("%c%s",c==n%80?64:c<79?46:34,i>78?"\n\n":i%16>14?"\n":"");}}int m,n,f(...)asm("gets");main(){for(;p((long)&m,n),~n%80;)n+=(f(&m)%81+n+m/2)*m%80?m:0;}
