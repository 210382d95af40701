class Cluster:
    def __init__(self, centre, left=None, right=None):
        self.centre, self.left, self.right = centre, left, right


def agglomerate(points):
    clusters = [Cluster(p) for p in sorted(points)]
    while len(clusters) > 1:
        i = min(range(len(clusters) - 1), key=lambda k: clusters[k + 1].centre - clusters[k].centre)
        a, b = clusters[i : i + 2]
        clusters[i : i + 2] = [Cluster((a.centre + b.centre) / 2, left=a, right=b)]
    return clusters[0]
top = agglomerate([1, 2, 9, 10, 30])
