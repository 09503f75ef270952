// Keep the deal as a string and let the library search it. The top of a pile is
// the last card of that shape, which is what wcsrchr finds; its null pointer
// for "none left" ends the game. The wide version comes free with <ios>, and a
// wchar_t is as big as an int, so it serves for "%d" and for the sum as well.
//
// Values are read with "%d" and shapes with "%s", so a shape is stored as the
// character '1' to '4' and never looks like a value. The NUL that "%s" adds
// lands inside the same wchar_t. scanf returns 2, which steps p to the next
// card. A drawn card's shape becomes 1: a 0 would cut the string short.
// @toolchain g++-12 x86_64 debian
#import<ios>
wchar_t t,s,a[105],*p=a;main(){for(;p<a+104;)p+=scanf("%d%s",p,p+1);for(;scanf("%s",&s),p=wcsrchr(a,s);t+=*--p)*p=1;printf(t%100?"%d false":"%d true",t);}
