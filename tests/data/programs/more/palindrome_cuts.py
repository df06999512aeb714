# input: aabaa
class Solution:
    def partition(self, s):
        res = []
        part = []

        def dfs(i):
            if i >= len(s):
                res.append(part.copy())
                return
            for j in range(i, len(s)):
                piece = s[i:j + 1]
                if piece != piece[::-1]:
                    continue
                part.append(piece)
                dfs(j + 1)
                part.pop()  # UNDO

        dfs(0)
        return res

print(Solution().partition(input()))
