class HashEntry:
    def __init__(self, key, value):
        self.key = key
        self.value = value
        self.next = None

    def getKey(self):
        return self.key

    def getNext(self):
        return self.next

    def setNext(self, next):
        self.next = next


class HashMap:
    TABLE_SIZE = 4

    def __init__(self):
        self.table = [None] * HashMap.TABLE_SIZE

    def getEntry(self, key):
        entry = self.table[key % HashMap.TABLE_SIZE]
        while entry is not None and entry.getKey() != key:
            entry = entry.getNext()
        return entry

    def put(self, key, value):
        entry = self.getEntry(key)
        if entry is not None:
            entry.value = value
            return
        index = key % HashMap.TABLE_SIZE
        entry = HashEntry(key, value)
        entry.setNext(self.table[index])
        self.table[index] = entry


hashMap = HashMap()
for k in range(20):
    hashMap.put(k * 3, str(k))
print(hashMap.getEntry(9).value)
