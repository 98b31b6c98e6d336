// The things on the cloth, and those in the air above it.
import { computed, useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { seatColour } from "../controls.js";
import { Icon } from "../icons.js";
import { Side } from "../looks.js";
import { say, seatName } from "../words.js";
import { place } from "./actions.js";
import { UNIT, bringIntoView } from "./camera.js";
import { aim, lift, offset } from "./carrying.js";
import { frame, goesUnder } from "./gestures.js";
import { actorName } from "./log.js";
import { areaOf, heightOf } from "./places.js";
import { marks, othersCarries, placing, selected, stacks, stacksOf } from "./state.js";

const SHAKE = [0, -9, 8, -6, 4, 0].map((angle) => ({ rotate: `${angle}deg`, translate: `${angle}px 0` }));
const TUMBLE = [{ rotate: "-540deg", scale: 0.7 }, { scale: 1.45 }, { rotate: "0deg", scale: 1 }];
const TURN_OVER = [{ scale: "0 1.08" }, { scale: "1 1" }];

export const prefersStillness = () => matchMedia("(prefers-reduced-motion)").matches;

/** @param {import("./places.js").Area} area */
const boxStyle = ({ x, y, size: [width, height] }) => ({
  width: `${width * UNIT}px`,
  height: `${height * UNIT}px`,
  translate: `${(x - width / 2) * UNIT}px ${(y - height / 2) * UNIT}px`,
});

/** How much of each stack is in the air, in anyone's hand. */
const lifted = computed(() => {
  const own = lift.value && { ...lift.value, stacks: lift.value.pieces.map(({ id }) => id) };
  const carries = [...othersCarries.value, ...(own ? [own] : [])];
  return new Map(carries.flatMap((carry) => carry.stacks.map((id) => [id, carry.is_top_only ? "top" : "all"])));
});

/** @param {{ stack: FreeStack, look?: Look, count?: number }} props */
function Body({ stack, look = stack.look, count = stack.count }) {
  const depth = Math.min(Math.ceil(Math.log2(count)), 6);
  return html`<span
      class=${classes({ body: true, thick: count > 1 })}
      style=${{ rotate: `${stack.turn}deg`, "--depth": depth }}
    >
      <${Side} look=${look} />
    </span>
    ${count > 1 && html`<span class="grip" title=${say("Drag the number to move the whole pile")}>${count}</span>`}`;
}

/** Shows a shuffle, a roll or a flip. @param {FreeStack} stack */
function useMotion(stack) {
  const [element, last] = [useRef(/** @type {HTMLElement | null} */ (null)), useRef(stack)];
  useLayoutEffect(() => {
    const before = last.current;
    last.current = stack;
    const isTurnedOver = stack.is_up !== before.is_up && stack.count === before.count;
    const frames =
      stack.stirs > before.stirs ? (stack.look.kind === "dice" ? TUMBLE : SHAKE) : isTurnedOver && TURN_OVER;
    if (!frames || prefersStillness()) return;
    element.current
      ?.querySelector(".side")
      ?.animate(frames, { duration: frames === TURN_OVER ? 170 : 480, easing: "ease-out" });
  }, [stack]);
  return element;
}

/** @param {FreeStack} stack */
function labelOf({ look, is_up, count, x, y }) {
  const slot = marks.peek().find((mark) => mark.x === x && mark.y === y);
  return [slot?.title, is_up ? look.name : say("Face down"), count > 1 && count].filter(Boolean).join(say(", "));
}

/** @param {{ stack: FreeStack }} props */
function Stack({ stack }) {
  const { id, look } = stack;
  const part = useComputed(() => lifted.value.get(id)).value;
  const isSelected = useComputed(() => selected.value.includes(id)).value;
  const element = useMotion(stack);
  const showOnTab = () => element.current?.matches(":focus-visible") && bringIntoView(areaOf(stack));
  return html`<button
    type="button"
    ref=${element}
    class=${classes({ lying: true, [look.kind]: true, chosen: isSelected, lifted: part === "all" })}
    style=${{ ...boxStyle({ ...stack, size: look.size }), zIndex: heightOf(stack) }}
    data-stack=${id}
    aria-label=${labelOf(stack)}
    aria-pressed=${isSelected}
    onFocus=${showOnTab}
  >
    <${Body} stack=${stack} ...${part === "top" && { look: stack.under ?? look, count: stack.count - 1 }} />
    ${isSelected && look.kind === "boards" && html`<span class="grip"><${Icon} name="move" /></span>`}
  </button>`;
}

/** A stack is made again only when it changes, as a table may have hundreds. @type {WeakMap<FreeStack, unknown>} */
const drawn = new WeakMap();

/** @param {FreeStack} stack */
function nodeOf(stack) {
  if (!drawn.has(stack)) drawn.set(stack, html`<${Stack} key=${stack.id} stack=${stack} />`);
  return drawn.get(stack);
}

export const Stacks = () => [...stacks.value.values()].map(nodeOf);

/** @param {{ mark: FreeMark }} props */
function Mark({ mark }) {
  const style = { ...boxStyle(mark), ...(mark.seat !== null && seatColour(mark.seat)) };
  if (mark.kind === "seat")
    return html`<div class="ground" style=${style}><bdi>${seatName(mark.seat ?? 0)}</bdi></div>`;
  if (mark.kind === "label") return html`<div class="caption" style=${style}><bdi>${mark.title}</bdi></div>`;
  const choose = (/** @type {MouseEvent} */ event) => event.detail === 0 && place(mark, goesUnder.value);
  return placing.value
    ? html`<button type="button" class="outline" style=${style} aria-label=${mark.title} onClick=${choose} />`
    : html`<div class="outline" style=${style} />`;
}

export const Marks = () => marks.value.map((mark) => html`<${Mark} mark=${mark} />`);

/** @param {{ pieces: FreeStack[], isTopOnly: boolean, look?: Look }} props */
const Pieces = ({ pieces, isTopOnly, look }) =>
  pieces.map(
    (stack) =>
      html`<div
        key=${stack.id}
        class="flying"
        style=${{ ...boxStyle({ ...stack, size: (look ?? stack.look).size }), zIndex: heightOf(stack) }}
      >
        <${Body} stack=${stack} look=${look} count=${isTopOnly ? 1 : stack.count} />
      </div>`,
  );

const shiftStyle = (/** @type {{ dx: number, dy: number }} */ { dx, dy }) => ({
  translate: `${dx * UNIT}px ${dy * UNIT}px`,
});

export const OthersCarries = () =>
  othersCarries.value.map((carry) => {
    const pieces = stacksOf(carry.stacks);
    const style = { ...shiftStyle(carry), ...seatColour(carry.seat ?? 0) };
    return html`<div key=${carry.stacks[0]} class="carried theirs" style=${style}>
      <${Pieces} pieces=${pieces} isTopOnly=${carry.is_top_only} />
      ${pieces[0] && html`<div class="carrier" style=${boxStyle(areaOf(pieces[0]))}><bdi>${actorName(carry.seat)}</bdi></div>`}
    </div>`;
  });

/** @param {{ children: import("preact").ComponentChildren }} props */
const Following = ({ children }) => html`<div class="carried" style=${shiftStyle(offset.value)}>${children}</div>`;

/** A card from the hand shows its back where it would land face down. */
export function OwnCarry() {
  const own = lift.value;
  const landsDown = useComputed(() => aim.value && "x" in aim.value && aim.value.is_up === false).value;
  if (!own) return null;
  return html`<${Following}>
    <${Pieces} pieces=${own.pieces} isTopOnly=${own.is_top_only} look=${landsDown ? own.load?.back : undefined} />
  <//>`;
}

/** The pile or place on which the carried piece would land, or the frame that is being drawn. */
export function Highlight() {
  const [target, look] = [aim.value, lift.value?.load?.look];
  if (frame.value) return html`<div class="framing" style=${boxStyle(frame.value)} />`;
  if (!look || !target || "seat" in target || !target.isMarked) return null;
  const pile = stacks.value.get(target.onto ?? "");
  return html`<div class="landing" style=${boxStyle(pile ? areaOf(pile) : { ...target, size: look.size })} />`;
}
