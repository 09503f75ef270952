// The idea of formula.cpp, and what each of its liberties costs to give up.
//
// - A real array replaces the memory after c. n+n/6*16 still lays characters
//   out six to a row of 22, the width of the drawing, so a cell finds its
//   character at a fixed distance and needs no bounds check.
// - A letter test is shorter than a second #include. x+5 moves Z to 95 and z to
//   127, &95 folds the two cases together, and only letters then exceed 69.
// - n*=x/32 keeps n at a space and clears it at a newline, with no wild shift.
// - t/=1-x%4 keeps t at a space, negates it at a newline, and halves it at the
//   end of input until only its sign, the tilt, is left.
// - A comma and || put the assignments to x in order, and a?a:b replaces a?:b.
// - Shifting a negative number right is implementation-defined, not undefined,
//   so 2-x>>9 may stay as the mask that mirrors the tilt for the right pan.
// @portable
#include<stdio.h>
int t,n=66,x,c,a[999];int main(){for(;c<242;x>32?a[n+n/6*16+265]=x,n++,t+=(x+5&95)>69?190/x*2:3:~x|t/2?t/=1-x%4,n*=x/32:putchar((x=c++%22-10,a[n=532-c+(t*44+114^2-x>>9)])?a[n]:" \\\n|./_-*"[x%11?x/7||(x=c>220?6:t*x+c/22*3)/3-2?(n=98-n%242)>90?n%7?7:8:n%21-6?n%23==7:5:x:!x+2+11/c]))x=getchar();}
