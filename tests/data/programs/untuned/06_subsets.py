# input: 4 7 9
class Solution:
    def subsets(self, nums):
        self.ans = []
        self.cur = []
        self.go(nums, 0)
        return self.ans

    def go(self, nums, i):
        if i >= len(nums):
            self.ans.append(list(self.cur))
            return
        # take it
        self.cur.append(nums[i])
        self.go(nums, i + 1)
        self.cur.pop()  # UNDO
        # leave it
        self.go(nums, i + 1)

print(Solution().subsets([int(x) for x in input().split()]))
