"""Every state that any loss, delay, repetition and ordering of messages can bring about."""

from typing import NamedTuple

import pytest

from aftershock.agents.methods.commit import Asker, Commit, Holder, Request, Terms

TERMS = Terms(window=1, patience=3, lease=2, threshold=0.0)
TASK = 0


class World(NamedTuple):
    now: int
    holder: Holder
    askers: tuple
    sent: frozenset = frozenset()
    """A message that was sent may arrive at any later moment, any number of times, or never."""
    heard: frozenset = frozenset()
    """The requests that have reached the holder since it last decided."""


def successors(world, scores, last_ask, end):
    now, holder, askers, sent, heard = world

    def changed(k, asker, sent=sent):
        return world._replace(askers=(*askers[:k], asker, *askers[k + 1 :]), sent=sent)

    for k, asker in enumerate(askers):
        if asker.is_free and now <= last_ask[k]:
            request = Request(now, k, TASK, scores[k])
            yield changed(k, asker.ask(request), sent | {request})
        if holder.commit:
            yield changed(k, asker.hear(holder.commit))
    for request in sent:
        yield world._replace(
            holder=holder.hear(request, now), heard=heard if holder.commit else heard | {request}
        )
    if now < end:
        later = holder.tick(now + 1)
        askers = tuple(asker.tick(now + 1) for asker in askers)
        yield World(now + 1, later, askers, sent, heard if later.closes else frozenset())


def explore(kind, scores, last_ask):
    """Returns the takers that the commitments name, and the number of states."""
    end = max(last_ask) + TERMS.patience + TERMS.lease
    start = World(0, kind(TERMS, TASK), (Asker(TERMS),) * len(scores))
    reached, unexplored, takers = {start}, [start], set()
    while unexplored:
        world = unexplored.pop()
        commit = world.holder.commit
        bound = [k for k, asker in enumerate(world.askers) if asker.commit]
        assert bound in ([], [commit and commit.taker]), "only the one who was chosen sets out"
        assert world.holder.closes is None or world.now < world.holder.closes, "the holder decides in time"
        assert world.now < end or all(asker.is_free for asker in world.askers), "nobody waits for ever"
        for after in successors(world, scores, last_ask, end):
            if commit:
                assert after.holder.commit == commit, "one commitment"
            elif world.holder.closes == after.now:
                standing = [r for r in world.heard if after.now < r.made + TERMS.patience and r.score > 0]
                best = max((request.score for request in standing), default=None)
                made = after.holder.commit
                assert (made and scores[made.taker]) == best, "the best that is reliable, if any"
                assert not made or made.taker in {request.asker for request in standing}, "only to an asker"
                takers.add(made and made.taker)
            else:
                assert not after.holder.commit
            if after not in reached:
                reached.add(after)
                unexplored.append(after)
    return takers, len(reached)


@pytest.mark.parametrize(
    ("scores", "last_ask", "takers"),
    [((2, 1, -1), (0, 1, 0), {0, 1, None}), ((1, 2), (3, 1), {0, 1, None}), ((1, 1), (1, 1), {0, 1, None})],
)
def test_safe_under_every_loss_and_ordering(scores, last_ask, takers):
    chosen, states = explore(Holder, scores, last_ask)

    print(states)
    assert chosen == takers


def test_the_search_finds_a_holder_that_thinks_again():
    class Fickle(Holder):
        def hear(self, request, now):
            return Holder.hear(self._replace(commit=None), request, now)

        def tick(self, now):
            return Fickle(*super().tick(now))

    with pytest.raises(AssertionError, match="one commitment"):
        explore(Fickle, (1, 2), (0, 0))


def test_a_commitment_answers_only_the_request_that_it_followed():
    asker = Asker(TERMS).ask(Request(5, 1, TASK, 1.0))

    assert asker.hear(Commit(4, 1, TASK)) == asker.hear(Commit(6, 1, TASK + 1)) == asker
    assert asker.hear(Commit(6, 1, TASK)).commit
    assert asker.hear(Commit(6, 2, TASK)).is_free
