"""Request and commit: the holder of a task hands it to the best of those who ask.

Any message may be lost, late, repeated or overtaken. All share a clock, and every promise runs out by it.
Both sides are values: each step returns the next state.
"""

from typing import NamedTuple


class Terms(NamedTuple):
    window: int
    """How long a holder gathers requests after the first."""
    patience: int
    """How long a request stands."""
    lease: int
    """How long a commitment stands."""
    threshold: float
    """A request that scores no more is not reliable."""


class Request(NamedTuple):
    made: int
    asker: int
    task: int
    score: float


class Commit(NamedTuple):
    made: int
    taker: int
    task: int


class Holder(NamedTuple):
    terms: Terms
    task: int
    requests: frozenset[Request] = frozenset()
    closes: int | None = None
    commit: Commit | None = None
    """Once made, it is never changed. It is for the caller to announce, as often as it likes."""

    def hear(self, request: Request, now: int) -> "Holder":
        if self.commit or request.task != self.task:
            return self
        closes = now + self.terms.window if self.closes is None else self.closes
        return self._replace(requests=self.requests | {request}, closes=closes)

    def tick(self, now: int) -> "Holder":
        """Commit when the window closes. With nobody reliable, keep the task and take new requests."""
        if self.closes is None or now < self.closes:
            return self
        terms = self.terms
        reliable = [r for r in self.requests if r.score > terms.threshold and now < r.made + terms.patience]
        best = max(reliable, key=lambda request: (request.score, -request.asker), default=None)
        return Holder(terms, self.task, commit=Commit(now, best.asker, self.task) if best else None)


class Asker(NamedTuple):
    """Free, waiting with one request, or bound by one commitment."""

    terms: Terms
    request: Request | None = None
    commit: Commit | None = None

    @property
    def is_free(self) -> bool:
        return not (self.request or self.commit)

    def ask(self, request: Request) -> "Asker":
        return self._replace(request=request) if self.is_free else self

    def hear(self, commit: Commit) -> "Asker":
        """A commitment that is older than the request answers some earlier one."""
        request = self.request
        if not request or commit.task != request.task or commit.made < request.made:
            return self
        return Asker(self.terms, commit=commit if commit.taker == request.asker else None)

    def tick(self, now: int) -> "Asker":
        unanswered = self.request and now >= self.request.made + self.terms.patience
        lapsed = self.commit and now >= self.commit.made + self.terms.lease
        return Asker(self.terms) if unanswered or lapsed else self
