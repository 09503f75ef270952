#import<ios>
int d[1001],a,s,i,c;main(){for(;~scanf("%d",&a);s=-s?:1)d[a]+=s;for(int x:d)printf(c?s++,c+x?"":"%d]\n":x?"[%d, ":"",i++),c+=x;printf("covered: %d",s-1);}