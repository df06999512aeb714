import sys
import threading


def leave():
    sys.exit()


def main():
    name = input("Name? ")
    sys.stdout.write(name + "\n")
    sys.stdout.flush()
    sys.stdout.buffer.write(sys.stdin.readline().encode())
    sys.stdout.flush()
    print("a warning", file=sys.stderr)
    leave()
    print("not reached")


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
