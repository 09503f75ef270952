// Arguments need no getchar, so no header either: __builtin_putchar is shorter
// than an #import, and (x+5&95)>69 tests for a letter of either case.
//
// - The arguments lie end to end in memory, so *v[1]++ walks through both. At
//   each NUL, k counts down from argc and t changes sign. t ends as left minus
//   right, and is then halved until only its sign, the tilt, is left.
// - There is no canvas. The characters go into two plain lists in the zeroed
//   memory after c, and each cell works out which entry it shows.
// - x counts columns from the post. x%10/4 is not 0 just where x is 4 to 9 on
//   either side, which is over the dashes of a pan.
// - q counts rows up from the pan, plus 11 on the left and 22 on the right, so
//   q*6+n lands in that side's list. XOR with x>>9 mirrors the tilt.
// - The pans are 13 columns apart, so n%13 and q%11 are coordinates within
//   either one. Row 0 is the dashes, and the two cords are straight lines.
// - The beam is the line t*x+3*row. Where that is 6, 7 or 8 it is itself the
//   index of _ - or *. The last row forces it to 6, which draws the foot.
// @input args
// @toolchain g++-12 x86_64 debian
int t,n=73,x,q,c;main(int k,char**v){for(;c<242;)k>1?(x=*v[1]++)>32?t+=((n++[&c]=x)+5&95)>69?190/x*2:3:x?:(t=-t,n=152,k--):t/2?t/=2:__builtin_putchar((n=c++%22,x=n-10,q=24-c/22+(5-t*2^x>>9),x%10/4?q*6+n:1)[&c]?:" \\\n|./_-*"[x%11?x/7|(x=c>220?6:t*x+c/22*3)/3-2?(n%=13)>7|(q%=11)>4?0:q?q+~n?n+q==8:5:n%7?7:8:x:!x+2+11/c]);}
