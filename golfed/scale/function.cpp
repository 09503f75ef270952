// A function must be reusable, so the globals become locals of one for
// statement, where a[2000]{} is a fresh blank canvas on every call.
//
// - A bare lambda needs no name or return type, and auto is shorter than char*.
// - l is both the cursor and the phase. At a NUL, l=r,r=0 hands over to the
//   second string, and the next time leaves l null, which starts the printing.
//   t changes sign each time, then is halved down to its sign, the tilt.
// - n?:(...) is an if-not with no else.
// - Every local that must start at 0 costs an =0, so y counts characters first
//   and rows later, and n holds a character first and a canvas cell later.
// - With nothing to read, __builtin_putchar costs no more than a header, and
//   (n+5&95)>69 tests for a letter of either case.
// - The cells are drawn by the formula that xor-tilt.cpp explains.
// @driver strings
// @toolchain g++-12 x86_64 debian
[](auto l,auto r){for(int a[2000]{},t=0,x=11,y=79,n;y-33;)l?(n=*l++)>32?a[y++%61/6*42+y+458]=n,t+=(n+5&95)>69?190/n*2:3:n?:(l=r,r=0,t=-t,y=0):t/2?t/=2:__builtin_putchar(a[n=852-y*16+(-~t*96^--x)]?:"|.\n_/-* \\"[x%11?(n%=205)>7?n%47-8%n?~n%49?x/7?7:-257>>y-t*x&7>>y/30:8:4:n%7?5:6:(x=-x)?y+=3,2:!y]);}
