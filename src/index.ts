export type { Role, User } from "./accounts/roles.js";
export type { Answer, Evidence, Filters, Query, Result, WorkReference } from "./answers/types.js";
export type { Translation, Work } from "./corpus/work.js";
export { NoModelError, QueryError, ScholarmatchError } from "./common/errors.js";
export type { Authorize, InjectionOptions, ViewOptions, WidgetRule } from "./http/host/types.js";
export type { TrainingOptions, TrainingReport } from "./training/options.js";
export type { Logger } from "./common/log.js";
export { createPlugin, type Plugin, type PluginOptions } from "./plugin.js";
