import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { packagePath } from "../../src/common/package.js";
import { fromLines } from "../support/cli.js";

const MOST_PER_FIELD = 120;
const CLINICAL = /Medicine|Surgery|Nursing|Neuroscience/;

/**
 * Model-labelled. For each field: the corpus, the departments or journals whose abstracts stand for it,
 * and the fictional departments that are a sensible answer.
 */
const FIELDS = {
  medicine: ["dergipark", /Medical|Medicine|Tıp/, CLINICAL],
  surgery: ["dergipark", /Orthopaed|Surg/, /Surgery|Medicine/],
  dentistry: ["dergipark", /Dent|Diş Hek|Odonto/, /Surgery/],
  nursing: ["dergipark", /Nursing|Hemşire/, CLINICAL],
  "speech and hearing": ["fsu", /Science and Disorders/, /Nursing|Linguistics/],
  nutrition: ["fsu", /Nutrition/, /Nutrition|Food/],
  sport: ["dergipark", /\bSport|\bSpor\b/, /Sport/],
  "biomedical science": ["fsu", /Biomedical Sciences|Biophysics/, /Molecular|Neuroscience|Medicine/],
  psychology: ["fsu", /of Psychology/, /Psychology|Neuroscience/],
  biology: ["fsu", /Biological/, /Molecular|Ecology|Neuroscience/],
  agriculture: ["dergipark", /Agricultur|Tarım|Ziraat/, /Agriculture|Ecology/],
  "veterinary science": ["dergipark", /Veterin/, /Agriculture/],
  chemistry: ["fsu", /Chemistry/, /Chemistry|Materials|Molecular/],
  materials: ["fsu", /Materials|Chemical and/, /Materials|Chemistry/],
  physics: ["fsu", /of Physics/, /Physics|Astronomy/],
  "theoretical physics": ["hepth", /Phys/, /Physics|Astronomy/],
  "earth science": ["fsu", /Earth/, /Earth|Ecology/],
  mathematics: ["dergipark", /Mathemati|Algebra|Geometry/, /Mathematics/],
  statistics: ["fsu", /Statistics/, /Mathematics/],
  "machine learning": ["acm", /^(ICML|J\. Mach|UAI)/, /Artificial|Statistics/],
  "language and search": ["acm", /^(SIGIR|ECIR|RECSYS)$|Lang/, /Artificial/],
  databases: ["acm", /^(SIGMOD|VLDB|PODS)$/, /Computer/],
  interaction: ["acm", /^(CHI|UIST|CSCW)$/, /Interaction/],
  "computer science": ["fsu", /Computer Science/, /Computer|Artificial|Software/],
  "electrical engineering": ["fsu", /Electrical/, /Electrical|Computer|Artificial/],
  "mechanical engineering": ["fsu", /Mechanical/, /Mechanical|Materials/],
  "civil engineering": ["fsu", /Civil/, /Civil/],
  economics: ["fsu", /Economics|Finance/, /Economics|Business/],
  "applied economics": ["dergipark", /Econom/, /Economics|Business/],
  management: ["dergipark", /Business|Marketing|Tourism|İşletme|Turizm|Muhasebe/, /Business|Economics/],
  education: ["fsu", /Educational Leadership|Teacher/, /Education/],
  "educational research": ["dergipark", /Education|Eğitim Fak/, /Education/],
  sociology: ["fsu", /Sociology|Criminology|Social Work|Family/, /Sociology/],
  politics: ["fsu", /Political|Public Administration/, /Political/],
  law: ["dergipark", /\bLaw\b|Hukuk/, /Law/],
  communication: ["fsu", /School of Communication$/, /Communication/],
  "library science": ["acm", /^J\. Assoc\. Inf|^JCDL/, /Information|Artificial/],
  "geography and anthropology": ["fsu", /Geography|Urban|Anthropology/, /Geography|Earth/],
  history: ["fsu", /of History|Classics/, /History/],
  literature: ["fsu", /English|Linguistics/, /Literature/],
  "philosophy and religion": ["fsu", /Philosophy|Religion/, /Philosophy/],
  music: ["fsu", /Music/, /Music/],
  arts: ["fsu", /Art History|Art Education|Theatre|Dance|Interior/, /Art,/],
};

const isEnglish = (text = "") => text.split(" the ").length > 3 && !text.includes(" ve ");

/** English abstracts of each field, taken evenly from the whole corpus. */
export function realAbstracts() {
  const corpora = {};
  const read = (name) =>
    fromLines(gunzipSync(readFileSync(packagePath(`../shared/data/${name}.jsonl.gz`))).toString());
  return Object.entries(FIELDS).map(([field, [corpus, origin, sensible]]) => {
    corpora[corpus] ??= read(corpus).filter(({ abstract }) => isEnglish(abstract));
    const works = corpora[corpus].filter(({ department, venue }) => origin.test(department ?? venue ?? ""));
    const step = Math.ceil(works.length / MOST_PER_FIELD);
    const queries = works.filter((_, index) => index % step === 0).map(({ abstract }) => ({ abstract }));
    return { field, sensible, queries };
  });
}
