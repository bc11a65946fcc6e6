"""Solutions for people to read, and as plain data."""

from collections.abc import Iterator
from typing import Any

from .model import DecPomdp
from .occupancy import NEVER
from .policy import JointPolicy, Solution


def report(model: DecPomdp, solution: Solution) -> dict[str, Any]:
    """In the problem's own terms: one that is stated in costs has a cost for its value."""
    value, limit = (0.0 - x if model.is_cost else x for x in (solution.value, solution.upper_bound))
    return {
        "value": value,
        "optimal": solution.optimal,
        "lower_bound": min(value, limit),
        "upper_bound": max(value, limit),
        "stopped_by": solution.stopped_by,
        "values": "cost" if model.is_cost else "reward",
        "horizon": len(solution.policies[0].actions),
        "discount": model.discount,
        "policies": _policy_data(model, solution.policies),
    }


def report_lines(model: DecPomdp, solution: Solution) -> Iterator[str]:
    """The value, then a line for each node: its action, and where each observation leads."""
    facts = report(model, solution)
    yield (
        f"Value: {facts['value']:.6f} ({'optimal' if solution.optimal else 'not proved optimal'}), "
        f"the expected {facts['values']} at horizon {facts['horizon']} and discount {model.discount:g}"
    )
    if solution.stopped_by:
        yield f"The {solution.stopped_by} limit was reached, so this is the best policy so far."
    if not solution.optimal:
        yield f"The optimum lies from {facts['lower_bound']:.6f} to {facts['upper_bound']:.6f}."
    for agent, nodes in enumerate(facts["policies"], 1):
        yield from ("", f"Agent {agent}")
        label_width = max(map(len, nodes))
        action_width = max(len(node["action"]) for node in nodes.values())
        for label, node in nodes.items():
            onward = [f"{seen} -> {target}" for seen, target in node["next"].items()]
            if len(targets := set(node["next"].values())) == 1:
                onward = [f"then {targets.pop()}"]
            yield f"  {label:<{label_width}}  {node['action']:<{action_width}}  {', '.join(onward)}".rstrip()


def _policy_data(model: DecPomdp, policies: JointPolicy) -> list[dict[str, Any]]:
    """By agent and node. A node is called STEP.NUMBER, both from 1."""
    described = []
    for policy, actions, sights in zip(policies, model.actions, model.observations, strict=True):
        nodes = {}
        for step, chosen in enumerate(policy.actions):
            for node, action in enumerate(chosen):
                onward = policy.successors[step][node] if step < len(policy.successors) else ()
                nodes[f"{step + 1}.{node + 1}"] = {
                    "action": actions[action],
                    "next": {sights[k]: f"{step + 2}.{to + 1}" for k, to in enumerate(onward) if to != NEVER},
                }
        described.append(nodes)
    return described
