#import<iostream>
long a[999],d[999],i,t,c,m;main(){for(;std::cin>>a[i++];);for(;t<999;d[t++]=m)for(i=0;c=a[i+=3];a[i-1]>t|c<m?:m=c)c+=d[a[i-2]];std::cout<<m;}