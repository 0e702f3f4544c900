const ORCID = /(?<![\w-])(?:\d{4}-){3}\d{3}[\dX](?![\w-])/i;
const LATTES = /(?:lattes(?:\.cnpq\.br\/|:)|^)(\d{16})$/i;
const ADDRESS = /^https?:\/\/(?:www\.)?(\S+?)\/?$/i;
/** Stand-ins for a missing key, and the numbers that DSpace gives to each link rather than to the person. */
const NO_KEY = /^(?:0|-1|-+|n\/?a|none|null|unknown|virtual::.*|.*0000-0000-0000-0000)$/i;
const UUID = /\/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/**
 * A person's key as "scheme/value": "orcid.org/0000-0002-1825-0097", "viaf.org/viaf/1234". A key that is no
 * address means something only within its source: "source-2/617".
 */
export function personKeyOf(id: string | undefined, source: number): string | undefined {
  if (!id || NO_KEY.test(id)) return undefined;
  const orcid = ORCID.exec(id)?.[0];
  if (orcid) return `orcid.org/${orcid.toUpperCase()}`;
  const lattes = LATTES.exec(id)?.[1];
  if (lattes) return `lattes.cnpq.br/${lattes}`;
  return ADDRESS.exec(id)?.[1] ?? `source-${source}/${id}`;
}

export function schemeOf(key: string): string {
  return key.split("/", 1)[0]!;
}

/** What a source itself calls a person, if the key is of that kind. It outlasts the source's number. */
export function localPartOf(key: string): string | undefined {
  return /^source-\d+\/(.*)/s.exec(key)?.[1];
}

/** Nobody has two of these, whereas cataloguers do enter one person twice. */
export function isPersonal(key: string): boolean {
  return ["orcid.org", "lattes.cnpq.br"].includes(schemeOf(key));
}

/** DSpace may make up such a key each time that a name is typed. */
export function isGenerated(key: string): boolean {
  return UUID.test(key);
}

/** A key of `a` that stands against another of the same scheme in `b`, if there is one. */
export function conflictingKey(a: string[], b: string[]): string | undefined {
  return a.find((key) => !b.includes(key) && b.some((other) => schemeOf(other) === schemeOf(key)));
}
