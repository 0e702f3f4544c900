import { hash } from "node:crypto";
import { spellingsOf, type Entity } from "../corpus/identity/entity.js";
import { isPersonal, personKeyOf } from "../corpus/identity/people/keys.js";
import { parseName } from "../corpus/identity/people/name.js";
import type { Work } from "../corpus/work.js";
import { readErasures } from "../store/erasures.js";
import type { Store } from "../store/store.js";

const NAME_LISTS = [["authors", "authorIds"], ["advisors", "advisorIds"], ["committee"]] as const;

/** Knows the erased again when a source names them, from digests that do not spell their names out. */
export class Erasures {
  private constructor(private readonly digests: Set<string>) {}

  static async read(store: Store): Promise<Erasures> {
    return new Erasures(new Set(await readErasures(store)));
  }

  /**
   * What to keep of a person. A spelling that someone else shares is dropped only from the person's own works,
   * and one with an ORCID stays if theirs was another.
   */
  static digestsOf(person: Entity, workIds: string[], isShared: (form: string) => boolean): string[] {
    const { identifiers = [] } = person;
    const forms = [...new Set(spellingsOf(person).map((spelling) => parseName(spelling).form))];
    const own = forms.filter((form) => !isShared(form));
    return [
      ...identifiers.map((key) => digestOf("key", key)),
      ...own.map((form) => digestOf("name", form)),
      ...(identifiers.some(isPersonal) ? [] : own.map((form) => digestOf("name with key", form))),
      ...forms.flatMap((form) => workIds.map((id) => digestOf("name in work", form, id))),
    ];
  }

  /** `key` is as `personKeyOf` writes it. */
  covers(spelling: string, key?: string, workId = ""): boolean {
    const { form } = parseName(spelling);
    return [
      digestOf("key", key ?? ""),
      digestOf(key && isPersonal(key) ? "name with key" : "name", form),
      digestOf("name in work", form, workId),
    ].some((digest) => this.digests.has(digest));
  }

  /** The work without the names and keys of anyone who has been erased. */
  applyTo(work: Work, source: number): Work {
    if (this.digests.size === 0) return work;
    const cleared = { ...work };
    for (const [role, idsField] of NAME_LISTS) {
      const ids = idsField && work[idsField];
      const stays = (work[role] ?? []).map(
        (name, at) => !this.covers(name, personKeyOf(ids?.[at], source), work.id),
      );
      if (stays.every(Boolean)) continue;
      const remaining = (list: string[] = []): string[] | undefined => {
        const rest = list.filter((_, at) => stays[at]);
        return rest.some(Boolean) ? rest : undefined;
      };
      cleared[role] = remaining(work[role]);
      if (idsField) cleared[idsField] = remaining(ids);
    }
    return cleared;
  }
}

function digestOf(...parts: string[]): string {
  return hash("sha256", JSON.stringify(parts), "base64url");
}
