# Obshchie uzly dlya laboratornykh rabot
class Uzel:
    def __init__(self, znachenie, sled=None):
        self.znachenie = znachenie
        self.sled = sled


class Vershina:
    def __init__(self, klyuch):
        self.klyuch = klyuch
        self.levyi = None
        self.pravyi = None
