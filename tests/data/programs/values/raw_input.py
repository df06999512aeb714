def stop(total):
    print(total)
    exit()


stream = open(0, "rb")
stop(sum(map(int, stream.read().split())))
print("not reached")
