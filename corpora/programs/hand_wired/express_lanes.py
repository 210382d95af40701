# A skip list drawn by hand: lane 0 stops everywhere, higher lanes skip.
class Station:
    def __init__(self, km):
        self.km = km
        self.lanes = []

s0, s1, s2, s3, s4, s5, s6, s7, s8 = [Station(km) for km in range(0, 90, 10)]
s8.lanes = [None, None, None]
s7.lanes = [s8]
s6.lanes = [s7, s8]
s5.lanes = [s6]
s4.lanes = [s5, s6, s8]
s3.lanes = [s4]
s2.lanes = [s3, s4]
s1.lanes = [s2]
s0.lanes = [s1, s2, s4]

def ride(at, km):
    for lane in range(len(at.lanes) - 1, -1, -1):
        while at.lanes[lane] is not None and at.lanes[lane].km <= km:
            at = at.lanes[lane]
            print("lane", lane, "to km", at.km)
    return at

ride(s0, 70)
