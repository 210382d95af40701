from ezcode.Stack.PersistentStack import PersistentStack
from ezcode.Tree.FileSystem import FileSystem
from ezcode.Tree.Trie import Trie

stack = PersistentStack()
for number in range(8):
    stack = stack.push(number)
print(stack.pop().top())

disk = FileSystem()
for folder in ("/var/log/old", "/var/tmp", "/home/ann/docs", "/home/bo", "/etc"):
    disk.mkdir(folder, True)
    disk.touch(f"{folder}/notes")
disk.rm("/var/tmp")
disk.cd("/home/ann")
print(disk.pwd())

trie = Trie()
for word in ("code", "coke", "coffee", "cod", "tea", "cup"):
    trie.add(word)
print(trie.contains("cof"))
