import type { Desk } from "./desk.js";

export type VenueFit = object;
export type AuthorAnswer = object;
export const manuscriptDesk: Desk = { schemas: {}, advise: () => ({}) };
export const authorDesk: Desk = { schemas: {}, advise: () => ({}) };
