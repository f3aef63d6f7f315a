import type { Service } from "./session";

export const resources: Service = {};
