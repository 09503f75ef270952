#import<ios>
char a,b,s[99],*p=s;main(){for(scanf("%s",s);b=*p++;a=b)printf("_%c"+!(~b&32&(a|*p/97*-a)),b|32);}