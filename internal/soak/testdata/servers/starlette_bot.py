"""A Starlette bot for uvicorn, with the same endpoints and message fields as node_bot.js."""

import asyncio
from collections import Counter

from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

delivery_counts: Counter[str] = Counter()


async def raise_after_delay() -> None:
    await asyncio.sleep(0.005)
    raise RuntimeError("error_stage is after_response")


async def handle_message(request: Request) -> Response:
    message = await request.json()
    delivery_counts[message["id"]] += 1
    await asyncio.sleep(message["delay_ms"] / 1000)
    if message["error_stage"] == "before_response":
        raise RuntimeError("error_stage is before_response")
    background = BackgroundTask(raise_after_delay) if message["error_stage"] == "after_response" else None
    return JSONResponse([{"text": message["id"]}], background=background)


async def get_duplicates(_: Request) -> Response:
    return JSONResponse([message_id for message_id, count in delivery_counts.items() if count > 1])


app = Starlette(
    routes=[Route("/webhooks/rest/webhook", handle_message, methods=["POST"]), Route("/duplicates", get_duplicates)]
)
