#include <bits/stdc++.h>
using namespace std;
using ll = long long;
struct Edge { int to; ll cost; };
const ll INF = LLONG_MAX / 4;
vector<ll> distances(const vector<vector<Edge>>& graph, int source) {
    vector<ll> dist(graph.size(), INF);
    priority_queue<pair<ll, int>, vector<pair<ll, int>>, greater<pair<ll, int>>> heap;
    dist[source] = 0;
    heap.push({0, source});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        if (d > dist[u]) continue;
        for (const Edge& e : graph[u]) {
            if (dist[e.to] > d + e.cost) {
                dist[e.to] = d + e.cost;
                heap.push({dist[e.to], e.to});
            }
        }
    }
    return dist;
}
int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<Edge>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b; ll c;
        cin >> a >> b >> c;
        graph[a].push_back({b, c});
    }
    auto dist = distances(graph, 1);
    cout << (dist[n] == INF ? -1 : dist[n]) << "\n";
}
