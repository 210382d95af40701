class Container(object):

    def __init__(self, code):
        self.code = code
        self.rests_on = None
