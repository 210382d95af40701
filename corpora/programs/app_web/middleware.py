import json


class Request:
    def __init__(self, path, token=None):
        self.path, self.token = path, token


class Layer:
    def __init__(self, inner=None):
        self.inner = inner

    def __call__(self, request):
        return self.inner(request)


class Auth(Layer):
    def __call__(self, request):
        return self.inner(request) if request.token else (401, "who are you?")


class Jsonify(Layer):
    def __call__(self, request):
        status, body = self.inner(request)
        return status, json.dumps({"data": body})


class AccessLog(Layer):
    def __call__(self, request):
        response = super().__call__(request)
        print(request.path, response[0])
        return response


class Endpoint(Layer):
    def __call__(self, request):
        return 200, request.path.upper()


def make_app(layers):
    app = Endpoint()
    for factory in reversed(layers):
        app = factory(app)
    return app


app = make_app([AccessLog, Jsonify, Auth])
print(app(Request("/me", "t0k3n")), app(Request("/me")))
