// A function must be reusable, so the globals become locals of one for
// statement, where a[999]{} is a fresh blank canvas on every call.
//
// - A bare lambda needs no name or return type, and auto is shorter than char*.
// - l is both the cursor and the phase. At a NUL, l=r,r=0 hands over to the
//   second string, and the next time leaves l null, which starts the printing.
//   t changes sign each time, then is halved down to its sign, the tilt.
// - n hops across the canvas: one step, or 17 from the last of a pan's six
//   columns to the first of the row above. It can start anywhere, so the two
//   piles need no division and no base address.
// - x?:(...) is an if-not with no else.
// - With nothing to read, __builtin_putchar is shorter than a header, and
//   (x+5&95)>69 tests for a letter of either case.
// - The cells are drawn by the formula that formula.cpp explains.
// @driver strings
// @toolchain g++-12 x86_64 debian
[](auto l,auto r){for(int a[999]{},t=0,c=0,n=490,x;c<242;)l?(x=*l++)>32?a[n+=n%22-6?1:17]=x,t+=(x+5&95)>69?190/x*2:3:x?:(l=r,r=0,t=-t,n=248):t/2?t/=2:__builtin_putchar(a[n=531-c+(t*44+114^2-(x=c++%22-10)>>9)]?:" \\\n|./_-*"[x%11?x/7|(x=c>220?6:t*x+c/22*3)/3-2?(n=98-n%242)>90?n%7?7:8:n%21-6?n%23==7:5:x:!x+2+11/c]);}
