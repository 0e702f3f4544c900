import { indexBy } from "../../../common/collections.js";

/** Each line is a given name with its short forms. Those that merely cut it short are here only if common. */
const LINES = `
  alexander alex sasha | alexandra alex sasha | alfred al fred | andrew andy drew | anthony tony | barbara barb
  benjamin ben | bradley brad | catherine cathy kate | charles charlie chuck | christina chris tina
  christine chris | christopher chris | cynthia cindy | daniel dan danny | david dave | deborah deb debbie
  donald don | douglas doug | edward ed eddie ted | elizabeth beth betsy liz | eugene gene | francisco fco paco
  frederick fred | geoffrey geoff | gerald gerry jerry | gregory greg | henry hank | jacob jake | james jim jimmy
  jeffery jeff | jeffrey jeff | jennifer jen jenny | john jack | jonathan jon | joseph joe | joshua josh
  judith judy | katherine kate kathy katie | kathleen kathy | kathryn kate kathy | kenneth ken | kimberly kim
  lawrence larry | leonard len | margaret maggie meg peggy | maria ma | matthew matt | michael mike
  nathaniel nate nathan | nicholas nick | pamela pam | patricia pat trish | patrick pat | peter pete | philip phil
  phillip phil | raymond ray | rebecca becky | richard dick rich rick | robert bob rob | ronald ron | russell russ
  samuel sam | stephen steve | steven steve | susan sue | theodore ted | thomas tom | timothy tim | victor vic
  vincent vince | walter walt | william bill will | zachary zach`;

const FORMS = indexBy(
  LINES.trim()
    .split(/[|\n]/)
    .map((line) => line.trim().split(" ")),
  ([, ...shortForms]) => shortForms,
);

/** The given names that a word may be short for. */
export function fullFormsOf(word: string): string[] {
  return FORMS.get(word)?.map(([full]) => full!) ?? [];
}
