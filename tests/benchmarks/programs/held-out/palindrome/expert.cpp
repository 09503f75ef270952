#import<ios>
char s[99],*p=s,k,n=60;main(){for(scanf("%s",s);k<=n;)k=p[k]-p[n-k]?!*++p?p=s,!n--:0:k+1;p[k]=0;puts(p);}