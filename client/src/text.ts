/** Notifications and tree views make links of `[text](target)`, and a message may hold a name from the file. */
export const asText = (message: string): string => message.replaceAll("](", "] (");
