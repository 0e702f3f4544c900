import { messageOf, ScholarmatchError } from "../common/errors.js";
import type { Settings } from "../settings/manifest.js";
import { claimUnsentAlerts, markAlertSent } from "../store/jobs/alerts.js";
import type { Store } from "../store/store.js";

const PATIENCE_MS = 10_000;
const RETRY_MS = 600_000;

/** Writes to those who are told of alerts. */
export async function sendMail(settings: Settings, subject: string, text: string): Promise<void> {
  if (!canMail(settings)) {
    throw new ScholarmatchError("No e-mail can be sent until mail.smtpUrl and mail.alertsTo are set.");
  }
  const { createTransport } = await import("nodemailer");
  const to = settings["mail.alertsTo"];
  const transport = createTransport({
    url: settings["mail.smtpUrl"],
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  });
  try {
    await transport.sendMail({ from: settings["mail.from"] || to[0], to, subject, text });
  } catch (error) {
    throw new ScholarmatchError(`The e-mail was not sent (${messageOf(error)}); check mail.smtpUrl.`);
  }
}

/** Sends the alerts that nobody has been told of. If that fails, they come due again a little later. */
export async function mailAlerts(store: Store, settings: Settings, now = new Date()): Promise<void> {
  if (!canMail(settings)) return;
  for (const { topic, message } of await claimUnsentAlerts(store, now, new Date(+now + RETRY_MS))) {
    await mailAlert(settings, message);
    await markAlertSent(store, topic);
  }
}

/** Does nothing where no mail is set up. */
export async function mailAlert(settings: Settings, message: string): Promise<void> {
  if (!canMail(settings)) return;
  const site = settings["site.name"] && ` at ${settings["site.name"]}`;
  const link = settings.publicUrl && `\n\n${settings.publicUrl.replace(/\/$/, "")}/admin`;
  await sendMail(settings, `Scholarmatch${site} needs attention`, message + link);
}

function canMail(settings: Settings): boolean {
  return settings["mail.smtpUrl"] !== "" && settings["mail.alertsTo"].length > 0;
}
