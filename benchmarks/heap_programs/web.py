"""A Flask application. The leak: an audit extension that keeps every request."""

import sys

from flask import Flask, jsonify, request

import heapgnn


class Audit:
    def __init__(self, app):
        self.entries = []
        app.extensions["audit"] = self
        app.after_request(self.record)

    def record(self, response):
        self.entries.append((request._get_current_object(), response.status_code))
        return response


app = Flask(__name__)
Audit(app)


@app.get("/items/<int:number>")
def item(number):
    return jsonify(number=number, query=request.args.get("q"))


def serve(requests):
    client = app.test_client()
    for number in range(requests):
        client.get(f"/items/{number}?q=word{number}")


serve(100)
heapgnn.snapshot(sys.argv[1])
serve(10_000)
heapgnn.snapshot(sys.argv[2])
