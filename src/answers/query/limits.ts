export const DEFAULT_LIMIT = 10;
export const LIMITS = { results: 100, title: 2000, abstract: 50_000, keywords: 500, keyword: 2000 };
