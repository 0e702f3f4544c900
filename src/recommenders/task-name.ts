export type TaskName = "venues" | "author-venues" | "supervisors" | "related" | "papers" | "authors";
