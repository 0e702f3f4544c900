import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { atEnd } from "./scratch.js";

/** A mail server on loopback, with the settings that lead to it. It refuses mail while `refusal` is an error. */
export async function startMailServer() {
  const post = { mails: [], refusal: undefined, settings: {} };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onMailFrom: (_from, _session, done) => done(post.refusal),
    async onData(stream, _session, done) {
      post.mails.push(await text(stream));
      done();
    },
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  atEnd(() => server.close());
  post.settings = {
    "mail.smtpUrl": `smtp://127.0.0.1:${server.address().port}`,
    "mail.alertsTo": ["ada@college.example"],
  };
  return post;
}
