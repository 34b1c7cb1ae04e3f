"""Usage: traced.py TRACE ARGUMENT...   Runs heatc, and writes each answer of Heat's to TRACE."""

import json
import sys
from pathlib import Path
from urllib.parse import urlencode

from heatc.cli.main import run
from heatc.cloud.connection import Cloud

answers = {}
untraced = Cloud.get


def get(cloud, service, path, query=None, microversion=None):
    answer = untraced(cloud, service, path, query, microversion)
    answers[f"{path}?{urlencode(query or ())}".removesuffix("?")] = answer
    return answer


if __name__ == "__main__":
    Cloud.get = get
    status = run(sys.argv[2:])
    Path(sys.argv[1]).write_text(json.dumps(answers, sort_keys=True))
    sys.exit(status)
