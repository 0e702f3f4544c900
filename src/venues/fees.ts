import { quoted, RowProblem } from "../sources/files/entry.js";
import { splitList } from "../sources/files/tables/cells.js";
import type { Fee } from "./facts.js";

const FREE = /^(?:no|none|free|false|no (?:fees?|apcs?|charges?))$/i;
const PRICE = /^([\p{L}\p{Sc}]*)\s*(\d(?:[\d.,'’\s]*\d)?)(?:[.,]-)?\s*([\p{L}\p{Sc}]*)$/u;
/** Money has at most two decimals, so three digits after a mark are thousands. India also groups by two. */
const AMOUNT = /^(\d+|[1-9]\d{0,2}(?:[.,'’\s]\d{2,3})*[.,'’\s]\d{3})(?:[.,](\d\d?))?$/;
const CODE_BEFORE_NAME = /^([A-Z]{3}) - /;
/** "$" and "¥" are missing because each stands for several currencies. */
const SIGNS: Record<string, string> = {
  "€": "EUR",
  EURO: "EUR",
  EUROS: "EUR",
  "£": "GBP",
  US$: "USD",
  R$: "BRL",
  "₹": "INR",
  "₺": "TRY",
};

/** "1500 EUR; 1700 USD", "€ 1.500,00", "none", or a bare amount if the currency is given beside it. */
export function readFee(text: string, currencyBeside = ""): Fee[] {
  if (FREE.test(text)) return [{ amount: 0 }];
  return splitList(text)
    .flatMap((item) => item.split(/(?<=[A-Z]{3}), /))
    .filter(Boolean)
    .map((price) => {
      const [, before = "", digits = "", after = ""] = PRICE.exec(price.slice(0, 60)) ?? [];
      const amount = amountOf(digits);
      if (amount === undefined)
        throw new RowProblem(`fee is ${quoted(text)}, which is not an amount such as 1500 EUR`);
      if (amount === 0) return { amount };
      const currency = [after, before, currencyBeside].map(currencyOf).find(Boolean);
      if (!currency)
        throw new RowProblem(`fee is ${quoted(text)}; add its currency as a code, such as USD or EUR`);
      return { amount, currency };
    });
}

export function writeFee(fee: Fee[]): string {
  return fee.map(({ amount, currency = "" }) => `${amount} ${currency}`.trim()).join("; ");
}

function amountOf(digits: string): number | undefined {
  const [, whole, cents = "0"] = AMOUNT.exec(digits) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/\D/g, "")}.${cents}`);
}

export function currencyOf(text: string): string | undefined {
  const code = CODE_BEFORE_NAME.exec(text)?.[1] ?? text.toUpperCase();
  return SIGNS[code] ?? (/^[A-Z]{3}$/.test(code) ? code : undefined);
}
