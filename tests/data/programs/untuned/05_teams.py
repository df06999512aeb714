# input: Ann Bob Cy Di Ed\n3
def all_teams(people, k):
    result = []
    team = []

    def helper(start):
        if len(team) == k:
            result.append(team[:])
            return
        for i in range(start, len(people)):
            team.append(people[i])
            helper(i + 1)
            del team[-1]  # UNDO

    helper(0)
    return result

names = input().split()
for t in all_teams(names, int(input())):
    print(", ".join(t))
