// Input: the height and width (1 to 20 each), then the rows: '.' is open, '#' a wall, with one 'S' and one 'G'.
// Output: the fewest steps from S to G, or -1 if there is no way.
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef pair<int, int> pii;
using vi = vector<int>;
#define rep(i, n) for (int i = 0; i < (int)(n); ++i)
#define all(x) (x).begin(), (x).end()
#define fi first
#define se second
const int INF = 1e9;
const double EPS = 1e-9;
const int dx[4] = {1, 0, -1, 0};
const int dy[4] = {0, 1, 0, -1};

template <typename T> bool chmin(T& a, T b) { return b < a ? a = b, true : false; }
ll lcmOf(ll a, ll b) { return a / __gcd(a, b) * b; }

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int h, w;
    cin >> h >> w;
    vector<string> grid(h);
    rep(i, h) cin >> grid[i];
    pii start, goal;
    rep(i, h) rep(j, w) {
        if (grid[i][j] == 'S') start = make_pair(i, j);
        if (grid[i][j] == 'G') goal = make_pair(i, j);
    }
    auto canEnter = [&](int y, int x) {
        return 0 <= y && y < h && 0 <= x && x < w && grid[y][x] != '#';
    };
    vector<vi> dist(h, vi(w, INF));
    queue<pii> que;
    dist[start.fi][start.se] = 0;
    que.push(start);
    while (!que.empty()) {
        pii cur = que.front();
        que.pop();
        rep(dir, 4) {
            int ny = cur.fi + dy[dir], nx = cur.se + dx[dir];
            if (!canEnter(ny, nx)) continue;
            if (chmin(dist[ny][nx], dist[cur.fi][cur.se] + 1)) que.push({ny, nx});
        }
    }
    int ans = dist[goal.fi][goal.se];
    cout << (ans == INF ? -1 : ans) << endl;
    return 0;
}
