import { upcomingDeadlines, type FactName, type VenueFacts } from "../../../venues/facts.js";
import { languageName, type Wording } from "../language.js";

type ShownFact = Exclude<FactName, "otherFees" | "status">;

/** One fact in the visitor's language. It has no text if it is unknown. */
interface FactLine {
  name: ShownFact;
  label: string;
  text?: string;
  url?: string;
}

/** What decides for or against a venue comes first. */
export const KEY_FACTS = [
  "openAccess",
  "fee",
  "agreement",
  "deadlines",
  "ranking",
  "impactFactor",
  "h5",
  "indexes",
] as const;
export const TABLED_FACTS = [
  ...KEY_FACTS,
  ...([
    "licences",
    "weeksToDecision",
    "weeksToPublication",
    "languages",
    "publisher",
    "location",
    "issn",
    "url",
    "submissionUrl",
  ] as const),
];

export function factLines(
  names: readonly ShownFact[],
  facts: VenueFacts,
  wording: Wording,
  today: string,
): FactLine[] {
  return names.map((name) => ({
    name,
    label: wording.say(`fact.${name}`),
    text: textOf(name, facts, wording, today),
    url: name === "url" || name === "submissionUrl" ? facts[name] : undefined,
  }));
}

function textOf(name: ShownFact, facts: VenueFacts, wording: Wording, today: string): string | undefined {
  const { say, language } = wording;
  switch (name) {
    case "openAccess":
      return facts.openAccess && say(`fact.${facts.openAccess}`);
    case "fee":
      return feeText(facts, wording);
    case "deadlines":
      return deadlineText(facts, wording, today);
    case "impactFactor":
    case "h5":
      return facts[name]?.toLocaleString(language);
    case "weeksToDecision":
    case "weeksToPublication":
      return facts[name]?.toLocaleString(language, { style: "unit", unit: "week", unitDisplay: "long" });
    case "languages":
      return facts.languages?.map((each) => languageName(each, wording)).join(", ");
    case "url":
    case "submissionUrl":
      return facts[name] && new URL(facts[name]).host;
    default:
      return facts[name] && [facts[name]].flat().join(", ");
  }
}

function feeText({ fee, otherFees }: VenueFacts, { say, language }: Wording): string | undefined {
  const prices = fee?.map(({ amount, currency }) => {
    if (amount === 0) return say("fact.free");
    const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2;
    return amount.toLocaleString(language, {
      style: "currency",
      currency,
      currencyDisplay: "code",
      minimumFractionDigits,
    });
  });
  const text = prices?.join(" / ");
  return text && otherFees ? say("fact.otherFees", { fee: text }) : text;
}

function deadlineText(facts: VenueFacts, wording: Wording, today: string): string | undefined {
  const last = facts.deadlines?.at(-1)?.day;
  if (last === undefined) return undefined;
  if (last < today) return wording.say("fact.passed", { day: dayText(last, wording) });
  return upcomingDeadlines(facts, today)
    .map(({ day, label }) => dayText(day, wording) + (label ? ` (${label})` : ""))
    .join("; ");
}

export function dayText(day: string, { language }: Wording): string {
  return new Date(day).toLocaleDateString(language, { dateStyle: "medium", timeZone: "UTC" });
}
