// An agent that needs only the zeromq and @msgpack/msgpack packages. Platoons wander; fire brigades douse
// the fires that they see, and police forces clear the debris of their road.
//
//     npm install
//     aftershock run tiny --command "all=node agent.mjs"

import { decode, encode } from "@msgpack/msgpack";
import { Dealer } from "zeromq";

const VERSION = 1;
const BURNING = [1, 2, 3];
const WALK_AREAS = 6;

/** Returns a function from a percept to this seat's action, or to null for none. */
function makeAgent({ seat, seed, briefing: { city, rules } }) {
  const areas = new Map(city.areas.map((area) => [area.id, area]));
  const distance = (a, b) => Math.hypot(a.x_mm - b.x_mm, a.y_mm - b.y_mm);

  // Drawing only from the welcome's seed lets the match be replayed.
  let state = (seed % 2147483646) + 1;
  const pick = (items) => items[(state = (state * 48271) % 2147483647) % items.length];

  function douse({ me, buildings }) {
    const inReach = (building) => distance(me, areas.get(building.id)) < rules.water.hose_range_mm;
    const fire = buildings.find((building) => BURNING.includes(building.fieryness) && inReach(building));
    const water = Math.min(me.water, rules.water.hose_limit);
    return fire && water ? { type: "extinguish", target: fire.id, water } : null;
  }

  function clear({ me, roads }) {
    const blockades = roads.find((road) => road.id === me.position)?.blockades ?? [];
    const inReach = ({ outline_mm: xy }) =>
      xy.some((x_mm, k) => k % 2 === 0 && distance(me, { x_mm, y_mm: xy[k + 1] }) < rules.clear.distance_mm);
    const blockade = blockades.find(inReach);
    return blockade ? { type: "clear", target: blockade.id } : null;
  }

  function wander({ me }) {
    const path = [me.position];
    while (path.length < WALK_AREAS) {
      const onward = areas.get(path.at(-1)).neighbours.filter((id) => id !== null && !path.includes(id));
      if (!onward.length) break;
      path.push(pick(onward));
    }
    return { type: "move", path };
  }

  const work = { fire_brigade: douse, police_force: clear }[seat.role];
  return (percept) => {
    const { me, cycle } = percept;
    const canAct = me && me.hp && !me.buriedness && cycle >= rules.first_active_cycle;
    return canAct ? (work?.(percept) ?? wander(percept)) : null;
  };
}

const socket = new Dealer({ linger: 0 });
socket.connect(process.env.AFTERSHOCK_ENDPOINT ?? "tcp://127.0.0.1:27930");
await socket.send(encode({ type: "join", version: VERSION, name: "plain Node.js" }));

let token, act;
for await (const [frame] of socket) {
  const message = decode(frame);
  if (message.type === "welcome") {
    token = message.token;
    act = makeAgent(message);
  } else if (message.type === "percept") {
    await socket.send(encode({ type: "decision", cycle: message.cycle, token, action: act(message) }));
  } else if (message.type === "refusal") {
    console.error(`Refused: ${message.detail}`);
    process.exitCode = 1;
    break;
  } else if (message.type === "end") {
    console.log(`The score is ${message.score.toFixed(3)}`);
    break;
  }
}
socket.close();
