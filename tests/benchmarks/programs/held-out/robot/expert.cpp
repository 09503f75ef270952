#import<ios>
int x,y,d,c;main(){for(;c=getchar(),c>10;){int&v=d&1?x:y;c>70?d+=~c:v+=d&2?-!!v:v<9;}printf("%d %d %c",x,y,"NESW"[d&3]);}