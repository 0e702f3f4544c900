import definition from "../../../../../models/encoder.json" with { type: "json" };
import type { Site } from "../../../../answers/serving/site.js";
import { count } from "../../../../common/words.js";
import { TEXT_FIELDS } from "../../../../corpus/catalogue/catalogue.js";
import { meanOf } from "../../../../math/statistics.js";
import { readWorks, type WorkWith } from "../../../../store/works.js";
import { encoderTexts } from "../../../../text/encoder/texts.js";
import { EMBEDDING_THREADS } from "../../../../training/embed.js";

type Recommended = (typeof definition.recommended)[number];
type Sample = WorkWith<(typeof TEXT_FIELDS)[number]>[];

export interface Choice extends Recommended {
  estimate: string;
  suits: boolean;
}

const CHARACTERS_PER_TOKEN = 4.5;
const ENGLISH_SHARE = 0.9;
/** The speeds were measured on a recent server. One without 8-bit instructions takes about this much longer. */
const SLOWER = 4;

/** The recommended encoders, with what each would mean for this site. */
export async function choicesFor({ store, gate }: Site): Promise<Choice[]> {
  const { value: sample = [] } = (await readWorks(store, TEXT_FIELDS).next()) as { value?: Sample };
  const languages = sample.flatMap(({ textLanguages }) => textLanguages[0]?.[0] ?? []);
  const isEnglish = languages.filter((each) => each === "en").length >= ENGLISH_SHARE * languages.length;
  return definition.recommended.map((encoder) => {
    const tokensIn = (text: string): number =>
      Math.min(encoder.mostTokens, text.length / CHARACTERS_PER_TOKEN);
    const perWork = sample.map((work) => encoderTexts(work).reduce((sum, text) => sum + tokensIn(text), 0));
    const tokens = (meanOf(perWork) || 0) * gate.catalogue.works.size;
    const estimate = spanOf(tokens / encoder.tokensPerSecond / EMBEDDING_THREADS);
    return { ...encoder, estimate, suits: encoder.isMultilingual !== isEnglish };
  });
}

/** From these seconds to what a slower machine needs. */
export function spanOf(seconds: number): string {
  if (seconds * SLOWER < 60) return "under a minute";
  const [unit, length] = seconds < 3600 ? ["minute", 60] : ["hour", 3600];
  const [least, most] = [Math.max(1, Math.round(seconds / length)), Math.ceil((seconds * SLOWER) / length)];
  return least === most ? `about ${count(most, unit)}` : `${least} to ${count(most, unit)}`;
}
