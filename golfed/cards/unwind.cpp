// No piles at all: count on the way down a recursion, and add on the way up.
//
// Each call of main reads one number into its own s and counts it in c, without
// asking what it means. A deal holds each of 1 to 4 exactly 17 times (13 shapes
// and 4 values), so a count of 31 is a shape's 14th draw, which ends the game.
//
// The calls then return in reverse order, so they meet each pile from the top.
// i starts as argc, which is 1, and numbers the calls: up to 104, an even one
// holds a shape and the odd one before it holds the value. A shape whose count
// is still over 17 spends one draw and sets n, and the value adds s*n. Past 104
// n stays 0, so the draws add nothing. The sum is the argument of a printf
// whose format is null in all but the outermost call, and then prints nothing.
// @toolchain g++-12 x86_64 debian
#import<ios>
int n,t,c[14];main(int i){int s;scanf("%d",&s),++c[s]<31&&main(i+1),1&i?printf(--i?0:t%100?"%d false":"%d true",t+=n*s):n=104/i&&c[s]--/18;}
