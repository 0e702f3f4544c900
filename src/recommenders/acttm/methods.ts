import type { Method } from "../contract.js";

export const PAPER_METHODS: Record<string, Method> = {};
export const AUTHOR_METHODS: Record<string, Method> = {};
