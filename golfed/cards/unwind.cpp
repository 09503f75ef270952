// No piles at all: count on the way down a recursion, and add on the way up.
//
// Each call of main reads one number into its own s and counts it, without
// asking what it means. A deal holds each of 1 to 4 exactly 17 times (13 shapes
// and 4 values), so a count of 31 is a shape's 14th draw, which ends the game.
// s[&t] is (&t)[s], so the counts are the unused zeros after the last global.
//
// The calls then return in reverse order, so they meet each pile from the top.
// i numbers the calls from 0, and main returns 0, so main(++i)+--i is just i.
// An odd call below 104 holds a shape of the deal. While that shape's count is
// over 17, /18 is 1: the card was drawn, and its value is added. A frame is
// eight ints long, so that value, the caller's s, is 8[&s]. Only the outermost
// call prints.
// @toolchain g++-12 x86_64 debian
#import<ios>
int i,t;main(int s){scanf("%d",&s);++s[&t]<31&&main(++i)+--i<104&i?t+=s[&t]--/18*8[&s]:i||printf(t%100?"%d false":"%d true",t);}
