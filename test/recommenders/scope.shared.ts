// "No good fit", on real corpora with whole fields withheld. They are read in place from ../shared.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { packagePath } from "../../src/common/package.js";
import { narrowView } from "../../src/corpus/view.js";
import { Random } from "../../src/math/random.js";
import { Question } from "../../src/recommenders/question.js";
import { rankerOf } from "../../src/recommenders/trials.js";
import { PRIORS } from "../../src/recommenders/venues/members.js";
import { isOutOfScope, scoped } from "../../src/recommenders/venues/scope.js";
import { detectLanguages } from "../../src/text/detect-language.js";
import { fromLines } from "../support/cli.js";
import { viewOf } from "../support/invented.js";

const ASKED = 300;
const MOST_FALSE_ALARMS = 0.09;

/** A journal's field, by its name. Journals of no one field are left out, since they publish on everything. */
const FIELDS = {
  health:
    /tıp|medic|sağlık|health|hemşire|nurs|surg|clinic|klinik|dent|diş |pharm|eczac|pediat|hastane|cerrah/i,
  theology: /[iİ]lahiyat|theolog|[iİ]slam|din |dini|hadis|tefsir|relig/i,
  law: /hukuk|law|adalet/i,
  agriculture: /tarım|agric|ziraat|veterin|orman|forest|gıda|food|fish|su ürün/i,
  engineering: /math|matemat|geometr|algebra|mühendis|engineer/i,
  education: /eğitim|educat/i,
  economics: /[iİ]ktisa|ekonom|econom|[iİ]şletme|business|finans/i,
};
const fieldOf = (venue = "") => Object.keys(FIELDS).find((field) => FIELDS[field].test(venue));

const corpus = (name) =>
  new Random(1)
    .shuffle(fromLines(gunzipSync(readFileSync(packagePath(`../shared/data/${name}.jsonl.gz`))).toString()))
    .filter(({ abstract }) => abstract);

/** The share of each list of works that a site with this view finds no good fit for. */
async function alarmsOf(view, ...lists) {
  const { model } = await rankerOf(scoped(PRIORS.popularity.method), view);
  return lists.map((works) => {
    const drafts = works
      .slice(0, ASKED)
      .map(({ title, abstract, keywords }) => ({ title, abstract, keywords }));
    const flagged = drafts.filter((draft) =>
      isOutOfScope(
        model,
        new Question(view.index, { text: { ...draft, textLanguages: detectLanguages(draft) } }),
      ),
    );
    return flagged.length / drafts.length;
  });
}

function check(test, [outside, inside], least) {
  test.title += `: ${(100 * outside).toFixed()}% of them, and ${(100 * inside).toFixed()}% of the site's own`;
  assert.ok(outside >= least && inside <= MOST_FALSE_ALARMS, test.title);
}

describe("no good fit", () => {
  let view, unseen, fields;
  before(async () => {
    const works = corpus("dergipark").filter(({ venue }) => fieldOf(venue));
    unseen = works.slice(0, works.length / 4);
    view = await viewOf(works.slice(unseen.length));
    fields = await Promise.all(
      view.works.map(async ({ links }) => fieldOf(await view.archive.name(links.venue))),
    );
  });

  for (const [field, least] of Object.entries({
    theology: 0.4,
    engineering: 0.3,
    health: 0.15,
    agriculture: 0.15,
    law: 0.1,
  })) {
    it(`is found for abstracts in ${field} when dergipark's journals of it are withheld`, async function () {
      const rest = narrowView(
        view,
        [...view.works.keys()].filter((row) => fields[row] !== field),
      );
      const lists = [true, false].map((wanted) =>
        unseen.filter(({ venue }) => (fieldOf(venue) === field) === wanted),
      );
      check(this.test, await alarmsOf(rest, ...lists), least);
    });
  }

  for (const [own, other] of [
    ["acm", "hepth"],
    ["hepth", "acm"],
  ]) {
    it(`is found for abstracts of ${other} on a site with 10,000 works of ${own}`, async function () {
      const works = corpus(own);
      const site = await viewOf(
        works.slice(ASKED, ASKED + 10_000).map((work) => ({ ...work, references: [] })),
      );
      check(this.test, await alarmsOf(site, corpus(other), works), 0.85);
    });
  }
});
