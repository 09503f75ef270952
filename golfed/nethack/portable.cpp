// Standard C++17, seeded from the clock, with no undefined behaviour.
//
// Position: n = 32*row + column. A row fills half of its 32 values, so bit 4 is
// set just past either side wall. m>143u compares as unsigned, where a negative
// m is huge, so one test catches the top and the bottom.
//
// Keys: chosen so that key - 90 is the step itself: -32, -1, 32, 1. A newline
// steps by -80, which always sets bit 4, so it walks into a wall.
//
// Amulet: n%80 numbers the squares 0 to 79. The player starts on 79, and the
// same 79 is the modulus that keeps the amulet on one of the others.
//
// The .h headers cost a byte more than <cstdio> and <ctime>, but only they
// promise names that need no std:: in front.
// @keys :Yz[
// @portable
#include<stdio.h>
#include<time.h>
void p(int a,int n){for(int i=0;i<80;i++){int c=i/16*32+i%16;printf("%c%s",c==n?64:c%80-a?46:34,i>78?"\n\n":i%16>14?"\n":"");}}int main(){for(int m,n=79,a=time(0)%n;p(a,n),a-n%80;n=m&16|m>143u?n:m)m=n+getchar()-90;}
