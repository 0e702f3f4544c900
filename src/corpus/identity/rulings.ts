import { commonest, distinct, keyedBy } from "../../common/collections.js";
import type { EntityKind } from "./entity.js";
import type { Mention } from "./facts.js";
import type { Grouping } from "./grouping.js";

/** Points at a person or venue by where it was named, which outlasts any regrouping. */
export interface Anchor {
  spellings: string[];
  works: number[];
}

/** What someone decided. A split and a dismissed pair are the same ruling: these two are not one. */
export type Ruling =
  | { type: "same"; kind: EntityKind; anchors: Anchor[] }
  | { type: "different"; kind: EntityKind; anchors: [kept: Anchor, parted: Anchor] }
  | { type: "name"; entity: number; name: string };

/** Overrules a grouping, oldest ruling first, so that a later one wins. */
export function applyRulings<Each extends Mention>(
  grouping: Grouping<Each>,
  kind: EntityKind,
  rulings: Ruling[],
): Grouping<Each> {
  const relevant = rulings
    .filter((ruling) => ruling.type !== "name")
    .filter((ruling) => ruling.kind === kind);
  if (relevant.length === 0) return grouping;
  const spellings = new Set(relevant.flatMap(({ anchors }) => anchors.flatMap((anchor) => anchor.spellings)));
  const isAffected = (group: Mention[]): boolean => group.some(({ spelling }) => spellings.has(spelling));
  const groupsIf = keyedBy(grouping.groups, isAffected);
  const affected = new Regrouping(groupsIf.get(true) ?? []);

  for (const ruling of relevant) {
    if (ruling.type === "same") affected.unite(ruling.anchors);
    else affected.part(...ruling.anchors);
  }
  const pairKey = (groups: (number | undefined)[]): string => groups.sort().join();
  const settled = new Set(
    relevant
      .filter(({ type }) => type === "different")
      .map(({ anchors }) => anchors.map((anchor) => affected.groupAt(anchor)))
      .filter((groups) => !groups.includes(undefined))
      .map(pairKey),
  );
  return {
    ...grouping,
    groups: (groupsIf.get(false) ?? []).concat(affected.groups()),
    doubts: grouping.doubts.filter(
      ({ pair }) => !settled.has(pairKey(pair.map((one) => affected.groupOf(one)))),
    ),
  };
}

class Regrouping<Each extends Mention> {
  private readonly labels = new Map<Each, number>();
  private readonly members: Set<Each>[] = [];
  private readonly bySpelling: Map<string, Each[]>;

  constructor(groups: Each[][]) {
    for (const group of groups) this.move(group, this.members.length);
    this.bySpelling = keyedBy(groups.flat(), ({ spelling }) => spelling);
  }

  groups(): Each[][] {
    return this.members.filter(({ size }) => size > 0).map((group) => [...group]);
  }

  groupOf(mention: Each): number | undefined {
    return this.labels.get(mention);
  }

  /** The group that holds most of what the anchor points at. */
  groupAt(anchor: Anchor): number | undefined {
    const mentions = this.mentionsAt(anchor);
    return mentions.length === 0 ? undefined : commonest(mentions.map((mention) => this.groupOf(mention)));
  }

  unite(anchors: Anchor[]): void {
    const [target, ...others] = distinct(anchors.map((anchor) => this.groupAt(anchor)));
    if (target === undefined) return;
    for (const other of others) this.move([...this.members[other]!], target);
    for (const anchor of anchors) this.move(this.mentionsAt(anchor), target);
  }

  /** Later works follow a spelling that only the parted side had. */
  part(kept: Anchor, parted: Anchor): void {
    const group = this.groupAt(kept);
    if (group === undefined) return;
    const works = new Set(parted.works);
    const leaving = [...this.members[group]!].filter(
      ({ spelling, work }) =>
        parted.spellings.includes(spelling) && (works.has(work.key) || !kept.spellings.includes(spelling)),
    );
    const home = this.groupAt(parted);
    this.move(leaving, home === undefined || home === group ? this.members.length : home);
  }

  /** If its works are all gone, as when a source was removed and added again, an anchor holds by spelling. */
  private mentionsAt({ spellings, works }: Anchor): Each[] {
    const spelled = spellings.flatMap((spelling) => this.bySpelling.get(spelling) ?? []);
    const keys = new Set(works);
    const exact = spelled.filter(({ work }) => keys.has(work.key));
    return exact.length > 0 ? exact : spelled;
  }

  private move(mentions: Each[], to: number): void {
    const target = (this.members[to] ??= new Set());
    for (const mention of mentions) {
      this.members[this.labels.get(mention) ?? to]!.delete(mention);
      this.labels.set(mention, to);
      target.add(mention);
    }
  }
}
