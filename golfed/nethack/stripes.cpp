// Stripes five wide hold the columns, and a searched hash finds the walls.
//
// Position: m = 95 + 15*column + row. Then m/5 goes up by 3 a column, and a
// step off the top or the bottom lands in one of the two stripes in between.
// Modulo 64, 21 is -1/3, so m/5*21 counts the columns down from 15 to 0, and
// sends the stripes in between, and both side walls, to 16 or more. &48 catches
// them all. A search through the short expressions in m found this.
//
// Keys: the code of _ is 95, and the keys lie 1 and 15 either side of it.
// n holds 95-m, so getchar()-n is the next m with no offset to subtract. A
// newline steps by -85, which is never a whole number of columns.
//
// Amulet: the 80 squares all differ modulo 80. The player starts in the corner
// where n is 0, its largest, so ~n%80 is -1 there and 0 to 78 elsewhere, with
// no brackets needed. 5[&m] is (&m)[5], the upper half of main's return
// address, which address randomisation changes on every run.
//
// m needs no initial value, because the loop's body sets it before any use.
// @keys ^P`n
// @toolchain g++-12 x86_64 debian
#import<ios>
void p(int a,int n){for(int i=0;i<80;i++){int c=-i%16*15-i/16;printf("%c%s",c==n?64:a-~c%80?46:34,i>78?"\n\n":i%16>14?"\n":"");}}main(){for(int m,n=0;p(5[&m]%79,n),5[&m]%79-~n%80;m/5*21&48?:n=95-m)m=getchar()-n;}
