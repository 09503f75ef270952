#include <bits/stdc++.h>
using namespace std;
using pii = pair<int, int>;
#define rep(i, n) for (int i = 0; i < (n); i++)
const int dx[] = {1, -1, 0, 0};
const int dy[] = {0, 0, 1, -1};
class Grid {
  public:
    Grid(int h, int w) : height(h), width(w), rows(h), seen(h, vector<bool>(w, false)) {}
    void read() { rep(i, height) cin >> rows[i]; }
    bool inside(int r, int c) const { return r >= 0 && r < height && c >= 0 && c < width; }
    int flood(int r, int c) {
        if (rows[r][c] != '#' || seen[r][c]) return 0;
        queue<pii> open;
        open.push({r, c});
        seen[r][c] = true;
        int size = 0;
        while (!open.empty()) {
            auto [y, x] = open.front();
            open.pop();
            size++;
            rep(k, 4) {
                int ny = y + dy[k], nx = x + dx[k];
                if (!inside(ny, nx) || seen[ny][nx] || rows[ny][nx] != '#') continue;
                seen[ny][nx] = true;
                open.push({ny, nx});
            }
        }
        return size;
    }
  private:
    int height, width;
    vector<string> rows;
    vector<vector<bool>> seen;
};
int main() {
    int h, w;
    cin >> h >> w;
    Grid grid(h, w);
    grid.read();
    int best = 0;
    rep(i, h) rep(j, w) best = max(best, grid.flood(i, j));
    cout << best << endl;
}
