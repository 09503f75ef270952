// Patterns that trade one operator for another.
#include "rewrites/rules.hpp"

namespace golf {
namespace {

///     a=b*a;
///  => a*=b;
constexpr std::string_view kCompoundAssignment = R"(
    x=x@a <=> x@=a @ + - * / % & | ^ << >>
    x=a@x -> x@=a @ + * & | ^
    w=w+a => w+=a
    x=x+a+b => x+=a+b
    x=x+a-b => x+=a-b
    x=x-a+b => x-=a-b
    x=x-a-b => x-=a+b
    x=x*a*b => x*=a*b
    x=x*k+a -> x+=x*(k-1)+a
    a+=1 <=> ++a
    a-=1 <=> --a
    unused: a++ <=> ++a
    unused: a-- <=> --a
    a+=-b <=> a-=b
    a-=-b => a+=b
    x=x*2 => x+=x
    x=0,y=0 => y=x=0
    x=a,y=a ~> y=x=a
    unused: x=a,y=x => y=x=a
    x+=a,x+=b ~> x+=a+b
    x+=a,x++ ~> x-=~a
    x+=a+1 <=> x-=~a
    unused: x=1-x ~> x=!x
    x=!x <~> x^=1
    unused: x=a;x@=b ~> x=a@b @ + - * / % & | ^
    unused: x+=a;x@=b ~> x=(x+a)@b @ * / %
    unused: x*=a;x@=b ~> x=x*a@b @ + - / %
    x=(x+a)@b ~> (x+=a)@=b @ * / %
    x=x*a@b ~> (x*=a)@=b @ / %
    x=-~x@a ~> ++x@=a @ * / %
    x=(x+1)@a ~> ++x@=a @ * / %
)";

///     for(;a!=b;)a++;
///  => for(;a-b;)a++;
constexpr std::string_view kZeroTests = R"(
    i==0 <=> !i
    truth: i!=0 => i
    i!=0 => !!i
    truth: !!a => a
    !!p => p
    truth: i!=j <=> i-j
    truth: i!=j <=> i^j
    truth: i!=-1 <=> ~i
    truth: i!=EOF => ~i
    truth: i+1 <=> ~i
    truth: -i => i
    i==j <=> !(i-j)
    truth: i>0 ~> i
    i>0 ~> !!i
    truth: i>=0 ~> ~i
    truth: i<j ~> i-j
    truth: i>j ~> i-j
    truth: i>=j ~> i/j
    truth: i>k ~> i/(k+1)
    truth: i-j ~> i<j
    truth: i-j ~> i>j
    truth: i-j ~> i%j
    !i <~> i<1
    !(a<b) => a>=b
    !(a>b) => a<=b
    !(a==b) => a!=b
    !(a!=b) => a==b
    truth: !(a&&b) => NOT(a)||NOT(b)
    truth: !(a||b) => NOT(a)&&NOT(b)
    p==1 => p
    i%2==1 ~> i%2
    truth: i%2 <=> i&1
    !(i%2) => ~i&1
    p?1:0 => p
    a?0:1 => !a
    truth: a?1:0 => a
)";

///     c=a<=100;
///  => c=a<101;
constexpr std::string_view kBounds = R"(
    i<=k => i<k+1
    i>=k => i>k-1
    i<k => i<=k-1
    i>k => i>=k+1
    i<=j <=> i<j+1
    i>=j <=> i>j-1
    i<=j-1 => i<j
    i+1<=j => i<j
    i==k ~> i>k-1
    i==k ~> i<k+1
    i!=k ~> i>k
    i!=k ~> i<k
    i==j ~> i>=j
    i==j-1 ~> i>j-2
    i>k&&i<l ~> (i-(k+1))/(l-k-1)==0
    i>=0&&i<j ~> i+0u<j
    i<0||i>=j ~> i+0u>=j
    i*i<=j ~> i<j
)";

///     c=a<b&&b<c;
///  ~> c=a<b&b<c;
constexpr std::string_view kCheaperOperators = R"(
    p&&q <~> p&q
    p||q <~> p|q
    truth: i&&j <~> i*j
    truth: i||j <~> i|j
    truth: i||j ~> i+j
    truth: i&&p ~> i&p
    p&q <=> p*q
    !p&q -> p<q
    p&!q -> p>q
    !i&&j ~> i<j
    !i&!j -> !(i|j)
    i%j ~> i&j-1
    i<<1 => i*2
    i>>1 ~> i/2
    i&1 ~> i%2
)";

///     c=a-(b-c);
///  => c=a-b+c;
constexpr std::string_view kReorderedOperands = R"(
    i@j -> j@i @ + * & | ^
    a@b -> b@a @ == !=
    a@b ~> b@a @ && ||
    a<b <-> b>a
    a<=b <-> b>=a
    h@(i@j) <=> h@i@j @ + * & | ^
    a@(b@c) <=> a@b@c @ && ||
    h-(i-j) <=> h-i+j
    h-(i+j) <=> h-i-j
    h+(i-j) <=> h+i-j
    h+i-j <-> h-j+i
    h-i-j -> h-j-i
    h+i+j -> h+j+i
    h*i*j -> h*j*i
    h*(i/j) <~> h*i/j
    h+i<j <=> h<j-i
    h-i<j <-> h<j+i
    h+i>j <=> h>j-i
    h+i==j <=> h==j-i
    i-j<0 => i<j
    i-j>0 => i>j
    (a+i)[j] ~> a[i+j]
)";

///     c=(a+1)*b;
///  => c=-~a*b;
constexpr std::string_view kArithmetic = R"(
    i+1 <=> -~i
    i-1 <=> ~-i
    -i-1 <=> ~i
    i-j-1 <=> i+~j
    i+j+1 <=> i-~j
    i+-j <=> i-j
    a+-k => a-k
    i- -j => i+j
    -i+j -> j-i
    -(i-j) -> j-i
    -i*j <=> -(i*j)
    -i*-j => i*j
    h+i*-j => h-i*j
    h-i*-j => h+i*j
    i*2 <-> i+i
    h*i+h*j <-> h*(i+j)
    h*i-h*j <-> h*(i-j)
    i*j+i <-> i*(j+1)
    i*j-i <-> i*(j-1)
    i-i/j*j -> i%j
    i/k/l => i/(k*l)
    (i+j-1)/j ~> ~-i/j+1
    (j+i-1)/j ~> ~-i/j+1
    (i+k)/l ~> (i+(k-l))/l+1
    (i+k)*l => i*l+k*l
    (i-k)*l => i*l-k*l
    -~i*k => i*k+k
    i*(j+1) <-> i*-~j
    (i*i+i)/2 -> i*-~i/2
    i%j?i/j+1:i/j ~> ~-i/j+1
    i%k/l ~> i/l%(k/l)
    i/k%l ~> i%(k*l)/k
    (i-k)%l ~> (i+(l-k))%l
    (i+k)%l ~> (i+(k-l))%l
    (h%j+i)%j ~> (h+i)%j
    a[0] <=> *a
    (a+i)[j] ~> j[a+i]
    (&x)[i] <-> i[&x]
    (*a)[i] <-> i[*a]
    a[i+j] ~> i[a+j]
    *(a+i) <=> a[i]
    &a[i] => a+i
    *&a => a
    (*a).first => a->first
    (*a).second => a->second
    abs(i)<j ~> i*i<j*j
    abs(i) <-> i<0?-i:i
    max(a,b) <-> a>b?a:b
    min(a,b) <-> a<b?a:b
    x=max(x,a) <-> x=x<a?a:x
    x=min(x,a) <-> x=x>a?a:x
    unused: swap(x,y) ~> x^=y^=x^=y
    pow(a,2) ~> a*a
    M_PI => acos(-1)
    isdigit(i) ~> i>47&i<58
    isdigit(i) ~> i<58
    isalpha(i) ~> i>64
    isupper(i) ~> i<91&i>64
    islower(i) ~> i>96
    isspace(i) ~> i<33
    tolower(i) ~> i|32
    toupper(i) ~> i&95
    i>96&i<123 ~> islower(i)
    i>64&i<91 ~> isupper(i)
)";

}  // namespace

Rewrites operatorRewrites() {
    return {ruleRewrite("compound assignment", WITH_ID(kCompoundAssignment)),
            ruleRewrite("zero tests", WITH_ID(kZeroTests)),
            ruleRewrite("bounds", WITH_ID(kBounds)),
            ruleRewrite("cheaper operators", WITH_ID(kCheaperOperators)),
            ruleRewrite("reordered operands", WITH_ID(kReorderedOperands)),
            ruleRewrite("arithmetic", WITH_ID(kArithmetic))};
}

}  // namespace golf
