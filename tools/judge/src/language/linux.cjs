// Many solutions read /dev/stdin only on Linux, and a local input file on other platforms. Only a
// source file preloads this, since a command may use packages that are built for the real platform.
Object.defineProperty(process, "platform", { value: "linux" });
