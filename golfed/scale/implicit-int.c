// The canvas of xor-tilt.cpp, with no header and no types. In C a variable is
// an int by default, and getchar, putchar and isalpha may go undeclared. n is
// set before it is read, so it is main's parameter, which saves a comma.
//
// One loop reads, then weighs, then prints.
// - 190/n is 2 for a capital and 1 for a small letter, so 190/n*2 weighs both.
// - t/=1-n%4 divides by 1 at a space and by -1 at a newline, so t ends as left
//   minus right. The end of input halves t down to its sign, the tilt.
// - The memory round x is a canvas 48 wide. y++%61/6*42+y piles the characters
//   on it, six to a row. x86 shifts modulo 32, so y>>=n keeps y at a space and
//   clears it at a newline. y starts at 79, which sets the two piles apart.
// - In printing, x runs from 10 to -11 and y is three times the row. x=-x
//   leaves the post, at 0, alone and rewinds the column at a newline.
// - XOR with x adds 0, 96 or 192 on one side of the post and subtracts it on
//   the other, so one pan sinks as the other rises.
// - a?:b prints the piled character if there is one, and else the drawing.
// - n%205 folds the two pans into one. Its dashes are 0 to 7, and its cords are
//   remainders by 47 and 49.
// - -257>>y-t*x&7 is 3, 5 or 6 on the beam, for _ - *, and 7, a space, anywhere
//   else. In the last row the mask shrinks to 3, which draws the foot.
// @toolchain gcc-12 x86_64 debian
x=11,y=79,t;main(n){for(;y-33;n>32?t+=isalpha(253[&x+y++%61/6*42+y]=n)?190/n*2:3:~n|t/2?t/=1-n%4,y>>=n:putchar((n=646-y*16+(-~t*96^x--))[&x]?:"|.\n_/-* \\"[x%11?(n%=205)/8?n%47-8%n?~n%49?x/7?7:-257>>y-t*x&7>>y/30:8:4:n%7?5:6:(x=-x)?y+=3,2:!y]))n=getchar();}
