#import<ios>
int a,b,c;main(){for(;~scanf("%1d",&c);)std::swap(a+=c*2.2,b+=c);puts("invalid"+!(a%10)*2);}