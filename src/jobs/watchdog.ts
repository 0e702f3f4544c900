// Ends a job whose worker was killed, as another worker will begin it again. It is a thread because training
// can keep the main one busy for minutes.
import { workerData } from "node:worker_threads";

setInterval(() => {
  if (process.ppid !== workerData) process.kill(process.pid, "SIGKILL");
}, 200);
