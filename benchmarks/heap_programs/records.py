"""No linked structure: rows as a JSON parser leaves them."""

import json
import sys

ROW = '{"id": 1000, "name": "some name", "score": 0.5, "tags": ["first", "second"]}'
held = json.loads("[" + ",".join([ROW] * (int(sys.argv[1]) // 7)) + "]")
