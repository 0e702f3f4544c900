import { parentPort } from "node:worker_threads";
import { detectLanguages } from "../../text/detect-language.js";
import type { Text } from "../../text/passages.js";

parentPort?.on("message", (texts: Text[]) => parentPort?.postMessage(texts.map(detectLanguages)));
