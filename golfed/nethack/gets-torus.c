// gets reads each key straight into an int, which is the step round a torus,
// and what gets returns is the random number.
//
// Input: C lets gets go undeclared. It drops the newline and stores the key and
// a NUL in the low bytes of m. m is a global, so its other bytes are zeros. gcc
// makes the call before it loads m for the rest of the expression.
//
// Position: only n modulo 80 matters, and 80 is 16*5, so n%16 fixes the column
// and n%5 the row. 7 and i, 55 and 105, are multiples of 5 and so keep the row;
// 0 and p, 48 and 112, are multiples of 16 and so keep the column. Each pair
// sums to 160, so one key undoes the other.
//
// Walls: the torus is cut between two columns and between two rows. n+m/2 is
// the midpoint of a step, which is the same from either side. Multiplying by
// the key wipes out the other axis, so the product is 0 modulo 80 just when the
// step crosses a cut.
//
// Amulet: n is argc, so the player starts on 1 with no initialiser, and the
// amulet is on 0. What is random is where the cuts fall. gets returns the
// address of m, cut down to an int, which address randomisation changes on
// every run. Its low 12 bits never change, so it is taken modulo 81, which is
// odd. That leaves -80 to 80, and each square has a chance of at least 1 in 81.
//
// n only grows, so the product overflows, but not in the first 170,000 moves.
// @keys 07pi
// @toolchain gcc-12 x86_64 debian
p(a,n,i,c){for(i=0;i<80;i++)c=(101+i%16*105+i/16*112-a%81)%80,printf("%c%s",c==n%80?64:c?46:34,i>78?"\n\n":i%16>14?"\n":"");}m;main(n){for(;p(&m,n),n%80;)n+=(gets(&m)%81+n+m/2)*m%80?m:0;}
