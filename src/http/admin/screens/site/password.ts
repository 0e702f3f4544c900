import type { Response } from "express";
import { authenticate, setPassword } from "../../../../accounts/accounts.js";
import { SHORTEST_PASSWORD } from "../../../../accounts/passwords.js";
import { startSession } from "../../../../accounts/sessions.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { field } from "../../forms.js";
import { sendSecret } from "../../login/cookie.js";
import { clientOf, newPasswordOf } from "../../login/routes.js";
import { refusalOf } from "../../refusals.js";
import type { Screen } from "../../screen.js";
import { done, show, visitOf } from "../../visit.js";

export const password: Screen = {
  path: "/password",
  label: "Your password",
  group: "Site",
  forOffice: true,
  routes(router, { site }) {
    const showForm = (response: Response, problem?: string): Promise<void> =>
      show(response, "password", { shortest: SHORTEST_PASSWORD, problem });

    router.get("/", (_request, response) => showForm(response));
    router.post("/", async (request, response) => {
      const visit = visitOf(response);
      try {
        const account = await authenticate(
          site.store,
          visit.user.name,
          field(request, "current"),
          clientOf(request),
        );
        if (!account) throw new ScholarmatchError("Your current password is wrong; type it again.");
        await setPassword(site.store, account, newPasswordOf(request));
        visit.secret = await startSession(site.store, "account", account.name);
        sendSecret(response, visit.secret, site.settings.publicUrl);
        await done(response, `Set a new password for ${account.name}.`, "/password");
      } catch (error) {
        await showForm(response, refusalOf(error, response));
      }
    });
  },
};
