/** Whether a host name or address means "this computer" to whoever uses it. */
export function isLoopbackHost(host: string): boolean {
  return /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|\[?::1?\]?|0\.0\.0\.0)$/i.test(host);
}
