# input: 5 3 8 1 4 7 9
class Node:
    def __init__(self, key):
        self.key = key
        self.left = None
        self.right = None

def insert(root, key):
    if root is None:
        return Node(key)
    if key < root.key:
        root.left = insert(root.left, key)
    else:
        root.right = insert(root.right, key)
    return root

def preorder(node, out):
    if node != None:
        out.append(node.key)
        preorder(node.left, out)
        preorder(node.right, out)

tree = None
for x in input().split():
    tree = insert(tree, int(x))
keys = []
preorder(tree, keys)
print(keys)
