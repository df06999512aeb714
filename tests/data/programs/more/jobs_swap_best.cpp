// input:
#include <iostream>
#include <utility>
using namespace std;

const int N = 4;
int cost[N][N] = {{9, 2, 7, 8}, {6, 4, 3, 7}, {5, 8, 1, 8}, {7, 6, 9, 4}};

void assignJobs(int job[], int worker, int &sum, int &cheapest)
{
    if (worker == N)
    {
        if (sum < cheapest)
            cheapest = sum;
        return;
    }
    for (int i = worker; i < N; i++)
    {
        swap(job[worker], job[i]);
        sum += cost[worker][job[worker]];
        if (sum < cheapest)
            assignJobs(job, worker + 1, sum, cheapest);
        sum -= cost[worker][job[worker]];  // UNDO
        swap(job[worker], job[i]);  // UNDO
    }
}

int main()
{
    int job[N] = {0, 1, 2, 3};
    int sum = 0, cheapest = 1000;
    assignJobs(job, 0, sum, cheapest);
    cout << "Minimum cost: " << cheapest << endl;
    return 0;
}
