#import<ios>
int n,p=1,e,s;main(){for(scanf("%d",&n);n>p++;e>1&&printf("^%d",e))for(e=0;n%p<1;n/=p)e++||printf(s++?" * %2$d":"%d = %d",n,p);}