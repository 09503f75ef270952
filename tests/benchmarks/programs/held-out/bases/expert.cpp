#import<ios>
int b;main(int n){scanf("%d%d",&n,&b);n*=n>=0?:-printf("-");n<b||main(n/b);n%=b;putchar(n+=n>9?55:48);}