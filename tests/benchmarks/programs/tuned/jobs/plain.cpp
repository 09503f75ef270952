// Input: the number of jobs (1 to 100), then each job's start, end (0 <= start < end <= 500) and pay (1 to 10^9).
// Output: the most pay from jobs that do not overlap; one may start at the moment another ends.
#include <bits/stdc++.h>
using namespace std;
using ll = long long;
using vll = vector<ll>;
#define rep(i, a, b) for (int i = (a); i < (b); i++)
#define all(c) begin(c), end(c)
#define sz(c) ((int)(c).size())
#define pb push_back
constexpr ll MOD = 998244353;
constexpr ll LINF = 1LL << 60;

ll modPow(ll base, ll exponent) {
    ll result = 1;
    for (; exponent > 0; exponent >>= 1) {
        if (exponent & 1) result = result * base % MOD;
        base = base * base % MOD;
    }
    return result;
}

struct Job {
    int start, finish;
    ll pay;
};

void solve() {
    int n;
    cin >> n;
    vector<Job> jobs(n);
    for (auto& job : jobs) cin >> job.start >> job.finish >> job.pay;
    sort(all(jobs), [](const Job& a, const Job& b) { return a.finish < b.finish; });
    vector<int> finishes;
    for (const auto& job : jobs) finishes.pb(job.finish);
    vll dp(n + 1, 0);
    rep(i, 0, sz(jobs)) {
        int earlier = upper_bound(all(finishes), jobs[i].start) - finishes.begin();
        dp[i + 1] = max(dp[i], dp[earlier] + jobs[i].pay);
    }
    cout << dp[n] << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tests = 1;
    while (tests--) solve();
    return 0;
}
