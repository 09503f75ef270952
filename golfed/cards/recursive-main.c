// Each call of main reads one number, and the sum is made on the way back up.
//
// A call keeps its number in its own s and counts it, without asking what it
// means. A deal holds each of 1 to 4 exactly 17 times (13 shapes and 4 values),
// so a count of 31 is a shape's 14th draw, which ends the game.
//
// The calls then return in reverse order, so they meet each pile from the top.
// i starts as argc, and after --i it numbers the calls 0, -1, -2 and so on. main
// returns 0, so main(--i)-i is the call's place in the input. An odd place below
// 104 holds a shape of the deal. While that shape's count is over 17, /18 is 1:
// the card was drawn, and its value v is added. Only the outermost call prints.
//
// v is the number before s, and it is never passed. glibc's scanf leaves the
// number that it read in esi, where the next call looks for a second argument.
// main(--i,s) does without that, for two more bytes.
//
// C needs no header and no types: t and the parameters are ints, and scanf and
// printf go undeclared. s[&t] is (&t)[s], so the counts are the unused zeros
// after t, and no array is declared.
// @toolchain gcc-12 x86_64 debian
t;main(i,v,s){scanf("%d",&s);++s[&t]<31&&main(--i)-i<104&i?t+=s[&t]--/18*v:i||printf(t%100?"%d false":"%d true",t);}
