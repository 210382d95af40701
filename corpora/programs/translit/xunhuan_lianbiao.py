class JieDian(object):
    """jie dian: shu ju he xia yi ge"""
    def __init__(self, shuju):
        self.shuju = shuju
        self.xia = None


class XunHuanLianBiao(object):
    def __init__(self):
        self.__tou = None

    def __wei(self):
        cur = self.__tou
        while cur.xia != self.__tou:
            cur = cur.xia
        return cur

    def tianjia(self, shuju):
        jd = JieDian(shuju)
        if self.__tou is None:
            self.__tou = jd
        else:
            self.__wei().xia = jd
        jd.xia = self.__tou

    def shanchu_tou(self):
        jiu, wei = self.__tou, self.__wei()
        if wei is jiu:
            self.__tou = None
        else:
            self.__tou = wei.xia = jiu.xia
        return jiu.shuju


if __name__ == '__main__':
    lb = XunHuanLianBiao()
    for i in range(6):
        lb.tianjia(i)
    print(lb.shanchu_tou(), lb.shanchu_tou())
