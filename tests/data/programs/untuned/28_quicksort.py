# input: 6 2 9 1 7 3 8 5
def quickSort(arr, low, high):
    if low >= high:
        return
    i = low
    for j in range(low, high):
        if arr[j] < arr[high]:
            arr[i], arr[j] = arr[j], arr[i]
            i += 1
    arr[i], arr[high] = arr[high], arr[i]
    quickSort(arr, low, i - 1)
    quickSort(arr, i + 1, high)

lst = list(map(int, input().split()))
quickSort(lst, 0, len(lst) - 1)
print(lst)
