import type { Request, Response } from "express";
import { addAccount, findAccount, removeAccount, setPassword } from "../../../../accounts/accounts.js";
import { isRole, ROLES, type Role } from "../../../../accounts/roles.js";
import { newPassword } from "../../../../accounts/secrets.js";
import { ScholarmatchError } from "../../../../common/errors.js";
import { listAccounts, saveAccount, type Account } from "../../../../store/console/accounts.js";
import { pageOf } from "../../../paging.js";
import { field } from "../../forms.js";
import { refusalOf } from "../../refusals.js";
import type { Screen } from "../../screen.js";
import { done, record, show, visitOf } from "../../visit.js";

export const accounts: Screen = {
  path: "/accounts",
  label: "Accounts",
  group: "Site",
  routes(router, { site: { store } }) {
    async function showAccounts(response: Response, data: object = {}): Promise<void> {
      const rows = (await listAccounts(store)).map(({ name, role, createdAt }) => {
        return { name, role, roleName: ROLES[role], createdAt, isOwn: isOwn(response, name) };
      });
      const lead =
        "An admin can do everything. The graduate office reaches people, the roster and cohorts only.";
      await show(response, "accounts", { lead, roles: ROLES, page: pageOf(response.req, rows), ...data });
    }

    /** Nobody removes or demotes themselves, so an admin is always left. */
    async function otherAccount(request: Request, response: Response): Promise<Account> {
      const account = await findAccount(store, field(request, "name"));
      if (!isOwn(response, account.name)) return account;
      throw new ScholarmatchError("You cannot do that to your own account; ask another admin.");
    }

    router.get("/", (_request, response) => showAccounts(response));
    router.post("/", async (request, response) => {
      const password = newPassword();
      try {
        const { name, role } = await addAccount(store, field(request, "name"), roleOf(request), password);
        await record(response, `Added the account ${name} (${ROLES[role]}).`);
        await showAccounts(response, { issued: { name, password } });
      } catch (error) {
        await showAccounts(response, { typed: field(request, "name"), problem: refusalOf(error, response) });
      }
    });
    router.post("/password", async (request, response) => {
      const [account, password] = [await otherAccount(request, response), newPassword()];
      await setPassword(store, account, password);
      await record(response, `Set a new password for ${account.name}.`);
      await showAccounts(response, { issued: { name: account.name, password } });
    });
    router.post("/role", async (request, response) => {
      const account = { ...(await otherAccount(request, response)), role: roleOf(request) };
      await saveAccount(store, account);
      await done(response, `Gave ${account.name} the role ${ROLES[account.role]}.`, "/accounts");
    });
    router.post("/remove", async (request, response) => {
      const account = await otherAccount(request, response);
      await removeAccount(store, account);
      await done(response, `Removed the account ${account.name}.`, "/accounts");
    });
  },
};

function isOwn(response: Response, name: string): boolean {
  const { user, isHosted } = visitOf(response);
  return !isHosted && user.name === name;
}

function roleOf(request: Request): Role {
  const role = field(request, "role");
  if (isRole(role)) return role;
  throw new ScholarmatchError("Choose one of the roles in the list.");
}
