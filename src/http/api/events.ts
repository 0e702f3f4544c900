import { Router, type RequestHandler } from "express";
import type { Service } from "../../answers/service.js";

export interface Guards {
  admitOrigins: RequestHandler;
  rateLimit: RequestHandler;
}

export const eventRoutes: (service: Service, guards: Guards) => Router = () => Router();
