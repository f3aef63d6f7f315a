import type { Service } from "./session";

export const authoring: Service = {};
