import type { Service } from "./session";

export const navigation: Service = {};
