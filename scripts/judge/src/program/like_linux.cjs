// Solutions read "/dev/stdin", which Windows lacks, and many do so only if the platform is Linux.
// On BOJ "dev/stdin" and "./dev/stdin" work too.
const fs = require("fs");
const isStdin = (file) => /^(\.?\/)?dev\/stdin$/.test(file);
const { readFileSync, readFile, createReadStream } = fs;
fs.readFileSync = (file, ...rest) => readFileSync(isStdin(file) ? 0 : file, ...rest);
fs.readFile = (file, ...rest) => readFile(isStdin(file) ? 0 : file, ...rest);
fs.createReadStream = (file, options) => {
  const settings = typeof options === "string" ? { encoding: options } : options;
  return createReadStream(file, isStdin(file) ? { ...settings, fd: 0 } : options);
};
Object.defineProperty(process, "platform", { value: "linux" });
