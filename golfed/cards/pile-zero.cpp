// nibbles.cpp, with the loop's first turn put to work. Read that one first.
//
// scanf moves to the third clause of the for, where it needs no comma. So the
// first turn runs before any input, with s still 0, and s[&t] makes pile 0 the
// sum t itself. v starts nonzero, so that turn is a push: t becomes v*base.
//
// A deck's values add up to 364, which is 26*14, and base 14 is just enough for
// values up to 13. So v=26 winds the clock in fewer characters than t=-364, and
// leaves v%14 at 0, ready for the first value.
//
// The price is the sign. t runs down from 364 and on below 0, so the test for
// "still dealing" is -t<v and the answer is -t. t is declared last, because
// piles 1 to 4 are the unused zeros after it.
// @toolchain g++-12 x86_64 debian
#import<ios>
long v=26,s,t;main(){for(;v=-t<v?v?(s[&t]+=v)*=14:s:s[&t]/=14;scanf("%d",&s))t-=v%=14;printf(t%100?"%d false":"%d true",-t);}
