// Push and pop are one expression. A pile is a number in base 16, as in
// nibbles.cpp, and dividing by 16 is multiplying by .0625: only the factor
// depends on t<v, "still dealing", so the pile is named once.
//
// A pop therefore also mixes v, the card drawn before, into the lowest digit.
// | cannot carry, as + could, so the junk stays in the digit that is dropped.
// With the junk a full pile has 56 bits, and a double would round it up into
// the top card. The L makes the product a long double, which holds 64.
//
// t climbs from -364 to 0 during the deal. v is 0 before each value and also
// before the first draw; !v*t tells them apart, because t is 0 by that draw.
// @toolchain g++-12 x86_64 debian
#import<ios>
long t=-364,v,s;main(){for(;scanf("%d",&s),v=!v*t?s:(s[&s]|=v)*=t<v?16:.0625L;)t+=v%=16;printf(t%100?"%d false":"%d true",t);}
