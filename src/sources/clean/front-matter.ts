import type { Work } from "../../corpus/work.js";

const ALWAYS = [
  "(?:front|back) ?matter|(?:front |back |inside )?cover(?: page| and contents)?|title page|masthead|imprint",
  "(?:table of )?contents|(?:author|subject|volume) index|(?:full|complete|whole|entire) issue|issue information",
  "editorial (?:board|team|committee|policy|notes?)|(?:list of |thanks to (?:our )?)reviewers|reviewer acknowledge?ments?",
  "(?:instructions|guidelines|information|notes) (?:for|to|on) (?:authors|contributors)|author guidelines",
  "call for papers|about (?:this issue|the authors)|in this issue|(?:(?:a )?(?:letter|note|message) )?from the editors?",
  "editor[’']?s[’']? (?:note|preview|introduction)|errat(?:um|a)|corrigendum",
  "sum[aá]rio|expediente|capa|portada|ficha t[eé]cnica|p[aá]ginas (?:iniciais|iniciales|preliminares)|preliminares",
  "(?:edi[cç][aã]o|edici[oó]n|revista|n[uú]mero) complet[ao]|tabla de contenidos?|normas (?:para|de) \\p{L}+",
  "(?:comit[eéê]|conselho|consejo) editorial|nota (?:editorial|del? editor|do editor)|carta (?:del|do) editor",
  "sommaire|table des mati[eè]res|inhaltsverzeichnis|impressum|titelei|[iİ]çindekiler|kapak|jenerik|editörden|daftar isi",
];

/** A real paper may have one of these titles too, but it then has an abstract. */
const WITHOUT_ABSTRACT = [
  "(?:guest )?[eé]ditoriale?|preface|foreword|introduction|index|[ií]ndice|announcements?|acknowledge?ments?|correction",
  "apresenta[cç][aã]o|presentaci[oó]n|pr[eé]sentation|pr[oó]logo|pref[aá]cio|avant-propos|vorwort|sunuş|önsöz|düzeltme",
];

/** What may follow: "Vol. 3, No. 2 (2026)". */
const ISSUE = String.raw`(?:[\s\d.,:;()/…–—-]|vol(?:ume|umen)?|issue|n[oº°]|n[uú]m(?:ber|ero)?|[vn]\.)*`;
const wholeTitle = (titles: string[]): RegExp =>
  new RegExp(`^\\[?(?:${titles.join("|")})\\]?${ISSUE}$`, "iu");
const FRONT = wholeTitle([...ALWAYS, "editorial"]);
const FRONT_IF_BARE = wholeTitle(WITHOUT_ABSTRACT);
const CORRECTION = /^(?:erratum|corrigendum|retraction note)(?: to| for)? ?[:“"]|^correction to:/i;

const LONGEST_TITLE = 70;
const SHORTEST_ABSTRACT = 200;

/** Whether a record is a journal's own apparatus, such as its contents or masthead, and not a paper. */
export function isFrontMatter({ type, title, abstract = "" }: Work): boolean {
  if (type === "thesis" || type === "book") return false;
  if (CORRECTION.test(title)) return true;
  if (title.length > LONGEST_TITLE) return false;
  return FRONT.test(title) || (abstract.length < SHORTEST_ABSTRACT && FRONT_IF_BARE.test(title));
}
