// Standard C++17, seeded from the clock, with no undefined behaviour.
//
// Position: only n modulo 80 matters, and 80 is 16*5, so n%16 fixes the column
// and n%5 the row. The step is the key less 10, which makes a newline a step of
// 0. A and s give 55 and 105, multiples of 5 that keep the row; : and z give 48
// and 112, multiples of 16 that keep the column. Each pair sums to 160, so one
// key undoes the other.
//
// Walls: the board is a torus, cut between two columns and between two rows.
// n+m/2 is the midpoint of a step, the same from either side. Multiplying by
// the step wipes out the other axis, so the product is 0 modulo 80 just when
// the step crosses a cut.
//
// Amulet: the player always starts on 1 and the amulet on 0. The clock moves
// the cuts instead, so it needs no range check and the two never coincide.
//
// A 64-bit long holds the product, for one byte more than int. The .h headers
// cost a byte more than <cstdio> and <ctime>, but only they promise names that
// need no std:: in front.
// @keys :Azs
// @portable
#include<stdio.h>
#include<time.h>
void p(long a,long n){for(int i=0;i<80;i++){long c=(21+i%16*105+i/16*112+a*79)%80;printf("%c%s",c==n%80?64:c?46:34,i>78?"\n\n":i%16>14?"\n":"");}}int main(){for(long m,n=1,a=time(0);p(a,n),n%80;n+=(n+a+m/2)*m%80?m:0)m=getchar()-10;}
