import { DAY_MS } from "../common/days.js";
import { oneOf } from "../common/words.js";
import { readDay } from "../sources/files/dates.js";
import { quoted, RowProblem } from "../sources/files/entry.js";
import { ACTIONS, LONGEST_USER, type Action, type ReaderEvent } from "./event.js";

const LONGEST_TIME = 60;
const UNIX_SECONDS = /^\d{9,10}(?:\.\d+)?$/;
const UNIX_MILLISECONDS = /^\d{12,13}$/;
/** Spreadsheets write the time of day as a fraction after the number of the day. */
const DAY_FRACTION = /^\d{5}(\.\d+)$/;
/** As web servers log it: 14/Mar/2025. */
const LOG_DAY = /\/([a-z]{3})\//i;
const CLOCK =
  /(?:T|,? +|(?<=\d{4}):)(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? *([ap]m)? *(?:Z|UTC|GMT)? *(?:([+-])(\d\d):?(\d\d)?)?$/i;

/** Checks an object against the event format. Its values may come as the text of a cell. */
export function checkEvent(value: Record<string, unknown>): ReaderEvent {
  const user = required(value, "user");
  if (user.length > LONGEST_USER) throw new RowProblem(`user is longer than ${LONGEST_USER} characters`);
  const time = textOf(value, "time");
  return {
    user,
    work: required(value, "work"),
    action: actionOf(required(value, "action")),
    time: time ? timeOf(time) : undefined,
  };
}

function textOf(event: Record<string, unknown>, field: keyof ReaderEvent): string {
  const value = event[field] ?? "";
  if (typeof value !== "string" && !Number.isSafeInteger(value))
    throw new RowProblem(`${field} is neither text nor a whole number`);
  return (value as string | number).toString().trim();
}

function required(event: Record<string, unknown>, field: keyof ReaderEvent): string {
  const text = textOf(event, field);
  if (!text) throw new RowProblem(`it has no ${field}`);
  return text;
}

function actionOf(text: string): Action {
  const action = ACTIONS.find((each) => each === text.toLowerCase());
  if (!action) throw new RowProblem(`action is ${quoted(text)}, which is not ${oneOf(ACTIONS)}`);
  return action;
}

function timeOf(text: string): number {
  const time = text.length > LONGEST_TIME ? NaN : Math.round(millisecondsOf(text));
  if (Number.isNaN(time))
    throw new RowProblem(`time is ${quoted(text)}, which is not a time such as 2025-12-31T09:30:00Z`);
  // A day's grace, for local times that name no zone.
  if (time > Date.now() + DAY_MS) throw new RowProblem(`time is ${quoted(text)}, which is in the future`);
  return time;
}

/** A time that names no zone is in UTC. */
function millisecondsOf(text: string): number {
  if (UNIX_SECONDS.test(text)) return Number(text) * 1000;
  if (UNIX_MILLISECONDS.test(text)) return Number(text);
  const clock = CLOCK.exec(text);
  const date = text.slice(0, clock?.index).replace(LOG_DAY, " $1 ");
  if (date.includes(":") || !/[1-9]/.test(date)) return NaN;
  const midnight = Date.parse(readDay("time", date));
  return midnight + (clock ? secondsOf(clock) * 1000 : Number(DAY_FRACTION.exec(text)?.[1] ?? 0) * DAY_MS);
}

function secondsOf(clock: RegExpExecArray): number {
  const [, hour, minute, second = "0", half, sign, zoneHours = "0", zoneMinutes = "0"] = clock;
  if (Number(hour) > 24) return NaN;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hour);
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return (hours * 60 + Number(minute) - zone) * 60 + Number(second);
}
