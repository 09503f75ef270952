#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
#define all(x) x.begin(), x.end()
#define pb push_back
const ll INF = 1e18;
struct Order {
    int weight, price;
    ll waited() const { return 1LL * weight * price; }
    bool operator<(const Order& other) const { return price > other.price; }
};
ll power(ll a, ll b) { return b ? a * power(a, b - 1) : 1; }
void solve() {
    int n, room;
    cin >> n >> room;
    vector<Order> orders;
    FOR(i, 0, n) {
        Order order;
        cin >> order.weight >> order.price;
        orders.pb(order);
    }
    sort(all(orders));
    ll earned = 0;
    for (const Order& order : orders) {
        int taken = min(room, order.weight);
        earned += 1LL * taken * order.price;
        room -= taken;
    }
    cout << earned << '\n';
}
int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int tests = 1;
    while (tests--) solve();
    return 0;
}
