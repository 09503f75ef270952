// Builds on formula.cpp, whose header explains the reading and weighing. The
// gain comes from drawing on an imaginary canvas 48 wide, far wider than the
// picture, where a row and a column are kept apart and only n joins them.
//
// - x runs from 10 to -11, with the post at 0, and y is three times the row.
//   x=-x leaves the post alone and rewinds the column at a newline.
// - XOR with x tilts both pans. If the low four bits of a are 0, then a^x is
//   x+a for x from 0 to 15 and x-a for -16 to -1. Here a is 0, 96 or 192, so
//   one pan sinks two rows as the other rises, and they lie 205 cells apart.
// - n%205 folds the two pans into one, and needs no bounds. 205 is 4 rows and
//   13 columns: a pan just fills it, and its other copies fall off the picture.
// - The dashes are 0 to 7, and the cords are remainders by 47 and 49. ~n%49 is
//   a short test for remainder 48. 8%n is 8 except at 8 itself, the one cell
//   where a cord would run on beside the dashes.
// - The beam is one zero bit sliding through a three-bit window. -257>>y-t*x&7
//   is 3, 5 or 6 on the beam, for _ - *, and 7, a space, anywhere else. In the
//   last row the mask shrinks to 3, which draws the foot.
// - y also counts the characters as they are read, since a newline clears it.
//   y++%61/6*42+y piles them six to a row, and starting at 79 puts the left
//   pile 205 cells after the right. y is never 33 then, so y-33 ends the loop.
// - The canvas is the memory round x, and it only just fits the page. The last
//   row reads a little before x, in the zeros that pad the .dynamic section.
// @toolchain g++-12 x86_64 debian
#import<ios>
int x=11,y=79,t,n;main(){for(;y-33;n>32?t+=isalpha(253[&x+y++%61/6*42+y]=n)?190/n*2:3:~n|t/2?t/=1-n%4,y>>=n:putchar((n=646-y*16+(-~t*96^x--))[&x]?:"|.\n_/-* \\"[x%11?(n%=205)/8?n%47-8%n?~n%49?x/7?7:-257>>y-t*x&7>>y/30:8:4:n%7?5:6:(x=-x)?y+=3,2:!y]))n=getchar();}
