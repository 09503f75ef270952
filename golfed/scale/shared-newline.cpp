// Builds on xor-tilt.cpp, with the same canvas 48 wide. The gain comes from
// treating a newline alike whether it was read or printed: the loop's condition
// sees it in n and starts the next line.
//
// Lines
// - n is the character just read, or the one that putchar returned. When it is
//   10, ~n is -11, and x=~n%--y rewinds x to -11 and counts y down.
// - y is 24 and 23 for the two strings, then 22 to 12 for the rows. At 11 the
//   remainder is 0 at last, which ends the loop.
// - In a row, x runs from -10 to 10 once x++ has run, with the post at 0. It is
//   left at 10, so x>9?x prints x itself as the newline.
//
// Reading
// - 190/n is 2 for a capital and 1 for a small letter, so 190/n*2 weighs both.
// - t/=1-n%4 divides by 1 at a space and by -1 at a newline, so t ends as left
//   minus right. The end of input halves t down to its sign, the tilt.
// - x counts the characters downwards, from -90 and then from -11. g++ takes
//   x-- before the other x, and x---x%61/6*42 piles them six to a row. %61 lets
//   the left pile start 205 cells after the right, which is no multiple of 6.
//
// Drawing
// - The canvas is the zeroed memory after x. It is made of shorts because 1,260
//   ints would run off the page.
// - x86 shifts modulo 32, so 96<<t is 0, 96 or 192. XOR with x adds that on one
//   side of the post and subtracts it on the other, which tilts both pans.
// - a?:b prints the piled character if there is one, and else the drawing.
// - n%205 folds the two pans into one. Rows 22 to 12 happen to put its dashes at
//   0 to 7, so y*48 needs no offset. The stars are the multiples of 7.
// - The cords are remainders by 47 and 49. 8%n is 8 except at 8 itself, where a
//   cord would run on beside the dashes. 92 is a backslash with no escape.
// - x/7 keeps the beam within 6 columns of the post. 4>>y*3+6-t*x is 4, 2 or 1
//   on it, for * - _, and 0, a space, anywhere else. 12/y adds the foot in the
//   last row, and y/22 picks the dot in the first.
// @toolchain g++-12 x86_64 debian
#import<ios>
short x=-90,y=24,t,n;main(){for(;n-10?:x=~n%--y;n>32?t+=isalpha(569[&x-x---x%61/6*42]=n)?190/n*2:3:~n|t/2?t/=1-n%4:n=putchar(x>9?x:(n=y*48-(96<<t^x++))[&x]?:~(n%=205)%49?" _-/*|."[n/8?n%47-8%n?x/7?0:x?4>>y*3+6-t*x|12/y:y/22+5:3:n%7?2:4]:92))n=getchar();}
