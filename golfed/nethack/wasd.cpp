// The usual wasd keys, hashed into steps, and all four walls in one mask.
//
// Position: n = 32*column + 14 - 3*row. Rows are 3 apart so that exactly five
// fit in four bits: a step past the top or the bottom sets bit 4. Sixteen
// columns fill the next four bits, and a step past a side sets bit 9. So m&528
// tests every wall.
//
// Keys: '#dx' is a multi-character constant, the number 2319480 in five bytes.
// Its remainders by w, a, s and d, less 48, are the steps 3, -32, -3 and 32.
// For a newline the step is -48, which always sets bit 4: it hits a wall.
// To find such a constant, try each number in turn until the remainders fit.
//
// Amulet: 5[&m] is (&m)[5], the upper half of main's return address, which
// address randomisation changes on every run. n*7%239/3 is a second searched
// hash: it numbers the squares 0 to 79, and gives the start, 34, the number 79,
// which 5[&m]%79 never reaches.
//
// Small change: a?:b is GNU for a?a:b, and main needs no return type.
// @toolchain g++-12 x86_64 debian
#import<ios>
void p(int a,int n){for(int i=0;i<80;i++){int c=i%16*32+14-i/16*3;printf("%c%s",c==n?64:a-c*7%239/3?46:34,i>78?"\n\n":i%16>14?"\n":"");}}main(){for(int m,n=34;p(5[&m]%79,n),5[&m]%79-n*7%239/3;m&528?:n=m)m=n+'#dx'%getchar()-48;}
