"""Prints the server's OpenAPI document, without starting one."""

import json

from fastapi import FastAPI

from tenfoot.server.openapi import describe
from tenfoot.server.routes import router

if __name__ == "__main__":
    app = FastAPI()
    app.include_router(router)
    print(json.dumps(describe(app)))
