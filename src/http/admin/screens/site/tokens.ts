import type { Response } from "express";
import { createToken, revokeToken } from "../../../../accounts/tokens.js";
import { listTokens } from "../../../../store/console/api-tokens.js";
import { pageOf } from "../../../paging.js";
import { field } from "../../forms.js";
import type { Screen } from "../../screen.js";
import { done, record, show } from "../../visit.js";

export const tokens: Screen = {
  path: "/tokens",
  label: "API tokens",
  group: "Site",
  routes(router, { site: { store } }) {
    const showTokens = async (response: Response, issued?: object): Promise<void> =>
      show(response, "tokens", {
        lead: "A token lets one of your own servers report readers’ events and ask without a rate limit. It does not open this console, and must never be put in a page.",
        page: pageOf(response.req, await listTokens(store)),
        issued,
      });

    router.get("/", (_request, response) => showTokens(response));
    router.post("/", async (request, response) => {
      const name = field(request, "name");
      const token = await createToken(store, name);
      await record(response, `Made the token "${name}".`);
      await showTokens(response, { name, token });
    });
    router.post("/revoke", async (request, response) => {
      const name = field(request, "name");
      await revokeToken(store, name);
      await done(response, `Revoked the token "${name}".`, "/tokens");
    });
  },
};
