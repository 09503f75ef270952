#import<ios>
int w,n,s[99];main(int c){for(scanf("%d",&w);~scanf("%s%n",s,&n);c-=printf("%s ",s))n-c>w?c=puts(""):0;}