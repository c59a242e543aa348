/** Of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)$/;

/** An endpoint comes from a user, who must not make the server post wherever they like. */
export function isPushService(endpoint: string, addedHosts: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return false;
  return KNOWN_SERVICES.test(host) || addedHosts.includes(host);
}
