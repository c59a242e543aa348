/** Raised whenever an older app could misread a message. Such an app is told to reload. */
export const PROTOCOL_VERSION = 1;

// Relative to the app's own address, so that both work under a proxy's sub-path.
export const INFO_PATH = 'api/info';
export const SOCKET_PATH = 'api/socket';
