// The amulet stands still and the walls are random, on a board that is a torus.
//
// Position: only n modulo 80 matters, and 80 is 16*5, so n%16 fixes the column
// and n%5 the row (the Chinese remainder theorem). The key's own code is the
// step. 7 and i, 55 and 105, are multiples of 5 and so keep the row; 0 and p,
// 48 and 112, are multiples of 16 and so keep the column. Each pair sums to
// 160, so one key undoes the other, and nothing has to be subtracted.
//
// Walls: no number is a wall. The torus is cut between two columns and between
// two rows. n+m/2 is the midpoint of a step, which is the same from either
// side. Multiplying by the key wipes out the other axis, so the product is 0
// modulo 80 just when the step crosses a cut: one test for all four walls.
//
// Amulet: the player always starts on 1 and the amulet on 0, so they never
// coincide. What is random is where the cuts fall: 5[&n] is (&n)[5], the upper
// half of main's return address, which address randomisation changes on every
// run. Seen from the walls, both can land on any square, though always the same
// distance apart round the torus.
//
// Input: __builtin_scanf needs no header. %S reads a wide string: it skips the
// newline and fills all four bytes of m, so m needs no initial value. The wide
// NUL that ends the string lands just past m. Taking the address of n, not m,
// for 5[&n] makes g++ put n below m, so the NUL hits only the saved frame
// pointer, which main's caller does not use again.
//
// n only grows, so the product overflows, but not in the first 170,000 moves.
// @keys 07pi
// @toolchain g++-12 x86_64 debian
void p(int a,int n){for(int i=0;i<80;i++){int c=(21+i%16*105+i/16*112+a*79)%80;__builtin_printf("%c%s",c==n%80?64:c?46:34,i>78?"\n\n":i%16>14?"\n":"");}}main(){for(int m,n=1;p(5[&n],n),n%80;n+=(n+5[&n]+m/2)*m%80?m:0)__builtin_scanf("%S",&m);}
