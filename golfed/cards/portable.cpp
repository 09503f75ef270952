// The idea of nibbles.cpp in standard C++: each pile is a number in base 16, a
// push is (p[s]+=v)*=16, a pop is p[s]/=16, and t climbs from -364 to 0 during
// the deal, so that t<v means "still dealing".
//
// Going straight costs a real header, a type for main, a real array and the l
// of each "%ld". The l's are cheaper than a second declaration for ints, and
// p[s] wins back part of the array's price.
//
// The dense parts were legal all along. A compound assignment yields its left
// side, already updated, so it can be assigned to again; the comma and ?: put
// the rest in order. A full pile takes 56 bits, so long must have 64: that is
// implementation-defined, not undefined.
// @portable
#include<stdio.h>
long t=-364,v,s,p[5];int main(){for(;scanf("%ld",&s),v=t<v?v?(p[s]+=v)*=16:s:p[s]/=16;)t+=v%=16;printf(t%100?"%ld false":"%ld true",t);}
