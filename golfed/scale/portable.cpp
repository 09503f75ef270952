// The canvas of xor-tilt.cpp, 40 wide here, with no undefined behaviour. Each
// line below is the cheapest lawful stand-in for one of its liberties.
//
// - A real array replaces stray memory, and a?a:b replaces a?:b.
// - A letter test is shorter than a second #include. v+5 moves Z to 95 and z to
//   127, &95 folds the two cases together, and only letters then exceed 69.
// - n*=v/32 keeps n at a space and clears it at a newline, with no wild shift.
// - n++ stands alone, so nothing reads n while it changes. --x may stay inside
//   the subscript: it is the only x there, and ?: sequences what follows.
// - The beam needs no shift either. It is the line 3*y-t*x, and where that is
//   6, 7 or 8 it is itself the index of _ - or *. The last row forces it to 6.
// - XOR with a negative x is implementation-defined, not undefined, so it still
//   tilts the two pans opposite ways, and n%173 still folds them into one.
// @portable
#include<stdio.h>
int n=71,x=11,t,v,y,a[999];int main(){for(;y<11;v>32?a[n%53/6*34+n+387]=v,n++,t+=(v+5&95)>69?190/v*2:3:~v|t/2?t/=1-v%4,n*=v/32:putchar(a[n=716-y*40+(-~t*80^--x)]?a[n]:" /\n|.\\_-*"[x%11?x/7|(v=y>9?6:y*3-t*x)/3-2?(n%=173)>7?~n%41?n%39==8%n:5:n%7?7:8:v:(x=-x)?y++,2:3+!y]))v=getchar();}
