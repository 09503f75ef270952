// The stack is the random number generator, and one integer is the position.
//
// Position: n = 32*row + column, with rows -2 to 2. A row fills half of its 32
// values, so bit 4 is set just past either side wall (m&16). Division rounds
// toward zero, so m/80 catches the top and the bottom at once.
//
// Keys: chosen so that key - 90 is the step itself: -32, -1, 32, 1. A newline
// steps by -80, which always sets bit 4, so it walks into a wall.
//
// Amulet: 5[&m] is (&m)[5], which lies past main's locals, in the upper half of
// its return address. Address randomisation changes it on every run, and it
// stays put during one, so it needs no variable.
//
// Ending: the 80 squares all differ modulo 80. -~n is n + 1, so the game ends
// where n is -1 - 5[&m]%79 modulo 80: any square but the start, 0.
//
// Small change: m needs no initial value, as it is set before it is used.
// a?:b is GNU for a?a:b. main needs no return type. #import is shorter than
// #include, and <ios> is a short header that declares getchar and printf.
// @toolchain g++-12 x86_64 debian
// @keys :Yz[
#import<ios>
void p(int a,int n){for(int i=0;i<80;i++){int c=i/16*32+i%16-64;printf("%c%s",c==n?64:(a-~c)%80?46:34,i>78?"\n\n":i%16>14?"\n":"");}}main(){for(int m,n=0;p(5[&m]%79,n),(5[&m]%79-~n)%80;m&16|m/80?:n=m)m=n+getchar()-90;}
