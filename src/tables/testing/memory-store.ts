export function memoryStore() {
  const files = new Map();
  return {
    files,
    read: async (name) => files.get(name),
    write: async (name, file) => void files.set(name, file),
  };
}
