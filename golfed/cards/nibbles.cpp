// A pile is one long, written in base 16 with a card to a digit. Pushing adds
// the value and multiplies by 16, which leaves a 0 as the lowest digit. Popping
// divides by 16, which brings the next card down to it. An empty pile pops to
// 0, and that ends the loop.
//
// One scanf reads every number, and v, the last result modulo 16, tells what
// the number is. In the deal, v is 0 before a value and holds that value before
// its shape.
//
// The sum t is also the clock. A deck's values add up to 364, so t starts at
// -364 and is 0 just as the deal ends. t<v holds up to the last shape (t is 0,
// v is a value) and never after it (t includes v).
//
// s[&s] is (&s)[s]: the piles are the unused zeros after the last global, so no
// array is declared. "%d" fills the low half of a long. <ios> is a short header
// that brings in scanf and printf, #import is shorter than #include, and g++
// lets main go without a type.
// @toolchain g++-12 x86_64 debian
#import<ios>
long t=-364,v,s;main(){for(;scanf("%d",&s),v=t<v?v?(s[&s]+=v)*=16:s:s[&s]/=16;)t+=v%=16;printf(t%100?"%d false":"%d true",t);}
