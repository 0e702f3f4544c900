import { compareText, keyedBy } from "../../../common/collections.js";
import type { PersonMention, WorkFacts } from "../facts.js";
import { contextOf, ContextScale, type Context } from "./context.js";
import { conflictingKey } from "./keys.js";
import { compareNames } from "./likeness.js";
import type { Profile } from "./profiles.js";
import type { Rarity } from "./rarity.js";

export interface Match {
  pair: [Profile, Profile];
  /** For their being one person, in the units of `Rarity`. */
  evidence: number;
  clash?: boolean;
}

/** A contradiction can be a mistake only if it was made once, against this many mentions. */
const FEWEST_TO_OUTVOTE = 3;
/** Below this share of someone's works, a name listed beside its variant is a slip of the cataloguer's. */
const SIDE_BY_SIDE_SHARE = 0.25;
/** Below this many mentions, going through them again is cheaper than keeping the result. */
const WORTH_KEEPING = 4;

/** Weighs pairs of profiles, and keeps those with at least the `least` evidence. */
export class Matcher {
  private readonly scale: ContextScale;
  private readonly contexts = new Map<Profile, Context>();
  private readonly appearances = new Map<Profile, Map<WorkFacts, PersonMention[]>>();
  private readonly matches = new Map<Profile, Map<Profile, Match>>();

  constructor(
    works: WorkFacts[],
    private readonly rarity: Rarity,
    private readonly least: number,
  ) {
    this.scale = new ContextScale(works);
  }

  consider(a: Profile, b: Profile): void {
    const likeness = a.name.form === b.name.form ? undefined : compareNames(a.name, b.name);
    if (!likeness || this.matched(a, b)) return;
    const [fewer, more] = bySize(a, b);
    if (likeness.clash && (fewer.mentions.length > 1 || more.mentions.length < FEWEST_TO_OUTVOTE)) return;
    const evidence =
      this.rarity.ofLikeness(a.name, b.name, likeness) + this.scale.weigh(this.context(a), this.context(b));
    if (evidence < this.least || this.sideBySide(a, b)) return;
    const match: Match = { pair: [a, b], evidence, clash: likeness.clash };
    this.matches.set(a, (this.matches.get(a) ?? new Map<Profile, Match>()).set(b, match));
  }

  matched(a: Profile, b: Profile): Match | undefined {
    return this.matches.get(a)?.get(b) ?? this.matches.get(b)?.get(a);
  }

  bestFirst(): Match[] {
    const all = [...this.matches.values()].flatMap((matches) => [...matches.values()]);
    return all.sort(
      (a, b) => b.evidence - a.evidence || compareText(a.pair[0].name.form, b.pair[0].name.form),
    );
  }

  /** Whether something other than the names shows two people. */
  areApart(a: Profile, b: Profile): boolean {
    return (
      a.name.form === b.name.form || conflictingKey(a.keys, b.keys) !== undefined || this.sideBySide(a, b)
    );
  }

  /** Named in the same works, other than as an advisor who also sits on the committee. */
  private sideBySide(a: Profile, b: Profile): boolean {
    const [fewer, more] = bySize(a, b);
    const byWork = gathered(this.appearances, more, (mentions) => keyedBy(mentions, ({ work }) => work));
    const beside = fewer.mentions.filter(({ work, role }) =>
      byWork.get(work)?.some((other) => other.role === role || [role, other.role].includes("authors")),
    );
    return beside.length >= SIDE_BY_SIDE_SHARE * fewer.mentions.length;
  }

  private context(profile: Profile): Context {
    return gathered(this.contexts, profile, contextOf);
  }
}

function gathered<Value>(
  kept: Map<Profile, Value>,
  profile: Profile,
  gather: (mentions: PersonMention[]) => Value,
): Value {
  const value = kept.get(profile) ?? gather(profile.mentions);
  if (profile.mentions.length >= WORTH_KEEPING) kept.set(profile, value);
  return value;
}

function bySize(a: Profile, b: Profile): [fewer: Profile, more: Profile] {
  return a.mentions.length <= b.mentions.length ? [a, b] : [b, a];
}
