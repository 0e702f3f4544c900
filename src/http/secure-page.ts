import helmet from "helmet";

// Whether the whole domain must use HTTPS is not for a plugin to declare.
export const securePage = helmet({
  strictTransportSecurity: false,
  referrerPolicy: { policy: "same-origin" },
  contentSecurityPolicy: {
    directives: { styleSrc: ["'self'"], fontSrc: ["'self'"], upgradeInsecureRequests: null },
  },
});
