// Each call of main reads one number, and the sum is made on the way back up.
//
// A call keeps its number in its own s and counts it, without asking what it
// means. A deal holds each of 1 to 4 exactly 17 times (13 shapes and 4 values),
// so a count of 31 is a shape's 14th draw, which ends the game.
//
// The calls then return in reverse order, so they meet each pile from the top.
// i numbers the calls from 0. Below 104, an odd call holds a shape and the even
// one before it holds the value, so i<104&i picks out the shapes of the deal. A
// shape whose count is still over 17 spends one draw and sets n to 1. Any other
// call clears n, so t+=s*n adds just the values of the cards that are drawn.
// Only the outermost call prints.
//
// C needs no header and no types: the globals and the parameter s are ints, and
// scanf and printf go undeclared. s[&n] is (&n)[s], so the counts are the
// unused zeros after the last global, and no array is declared.
// @toolchain gcc-12 x86_64 debian
i,t,n;main(s){scanf("%d",&s);++s[&n]<31&&main(++i);t+=s*n;n=i<104&i&&s[&n]-->17;i--||printf(t%100?"%d false":"%d true",t);}
