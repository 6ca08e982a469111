"""The routes. Replays and queries run in worker threads, so that none holds up the others."""

from collections.abc import Sequence

from fastapi import Depends, FastAPI, Request, Response
from starlette.types import ASGIApp

from generator.scores.failures import answer_failures
from generator.scores.headers import with_headers
from generator.scores.limiter import Limiter
from generator.scores.messages import Renaming, Submission, parse_day, read_body, read_secret
from generator.scores.referee import Referee
from generator.scores.refusal import RefusalError
from generator.scores.results import DayList, Standing
from generator.scores.store import Store
from generator.scores.writers import Writers

# A CDN may keep a list briefly. A browser may not, or a player would miss their own new time.
SHARED_CACHES_ONLY = "public, max-age=0, s-maxage=10"


def create_app(
    store: Store, referee: Referee, *, origins: Sequence[str], rate_limit: int = 0
) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    answer_failures(app)
    limited = [Depends(Limiter(rate_limit))]
    writers = Writers()

    @app.put("/v1/days/{day}/me", dependencies=limited)
    async def submit(day: str, request: Request) -> Standing:
        secret, when = read_secret(request), parse_day(day)
        sent = await read_body(request, Submission)
        return await writers.run(
            lambda: store.add(secret, when, sent.name, referee.judge(when, sent.run))
        )

    @app.get("/v1/days/{day}/me", dependencies=limited)
    def standing(day: str, request: Request) -> Standing:
        if found := store.standing(read_secret(request), parse_day(day)):
            return found
        raise RefusalError(404, "no_entry", f"You have no entry for {day}.")

    @app.api_route("/v1/days/{day}", methods=["GET", "HEAD"], dependencies=limited)
    def day_list(day: str, response: Response) -> DayList:
        response.headers["Cache-Control"] = SHARED_CACHES_ONLY
        return store.day_list(parse_day(day))

    @app.get("/v1/me", dependencies=limited)
    def name(request: Request) -> dict[str, str]:
        if found := store.name(read_secret(request)):
            return {"name": found}
        raise RefusalError(404, "no_entry", "You have no entries.")

    @app.put("/v1/me", status_code=204, dependencies=limited)
    async def rename(request: Request) -> None:
        secret = read_secret(request)
        renaming = await read_body(request, Renaming)
        await writers.run(lambda: store.rename(secret, renaming.name))

    @app.delete("/v1/me", status_code=204, dependencies=limited)
    async def forget(request: Request) -> None:
        secret = read_secret(request)
        await writers.run(lambda: store.forget(secret))

    @app.api_route("/health", methods=["GET", "HEAD"])
    def health() -> dict[str, str]:
        store.check()
        return {"status": "ok"}

    return with_headers(app, origins)
