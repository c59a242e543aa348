/** An error whose message is a sentence for the user, in their language. */
export class Explained extends Error {}
