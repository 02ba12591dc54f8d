/** @file The variables that a student's program gets. They are chosen, since any other may be secret. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** These say where a language's tools and libraries are. */
const FOR_TOOLS = [
  ...["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT"],
  ...["PYENV_ROOT", "PYENV_VERSION", "CONDA_PREFIX", "VIRTUAL_ENV", "PYTHONHOME", "PYTHONPATH"],
  ...["JAVA_HOME", "CLASSPATH", "VOLTA_HOME", "ASDF_DATA_DIR"],
  ...["CC", "CXX", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"],
  ...["SDKROOT", "DEVELOPER_DIR", "CONDA_BUILD_SYSROOT"],
];

/** These say how npm reaches its registry. A proxy's address may hold a password. */
const FOR_DOWNLOADS = /^((https?|no)_proxy|node_extra_ca_certs|npm_config_(registry|userconfig))$/i;

/** Java prints this line as it starts, because of the variable that gives it its home. */
export const JAVA_NOTICE = /^Picked up JAVA_TOOL_OPTIONS: .*\n?/gm;

/** Variables and their values. */
export type Variables = Readonly<Record<string, string | undefined>>;

/** The environment for a program. Its home and its temporary folder are made inside `folder`. */
export function environmentIn(folder: string): Variables {
  const home = path.join(folder, "home");
  const temporary = path.join(folder, "tmp");
  fs.mkdirSync(home, { recursive: true });
  fs.mkdirSync(temporary, { recursive: true });
  const tools = Object.entries(process.env).filter(([name]) =>
    FOR_TOOLS.includes(name.toUpperCase()),
  );
  return {
    ...Object.fromEntries(tools),
    HOME: home,
    TMPDIR: temporary,
    // Windows has other names for the two, and Java heeds neither.
    USERPROFILE: home,
    TEMP: temporary,
    JAVA_TOOL_OPTIONS: `-Duser.home="${home}" -Djava.io.tmpdir="${temporary}"`,
  };
}

/** What an install of packages needs as well. Give it only to one that runs none of their scripts. */
export function forDownloads(): Variables {
  const given = Object.entries(process.env).filter(([name]) => FOR_DOWNLOADS.test(name));
  return { npm_config_userconfig: path.join(os.homedir(), ".npmrc"), ...Object.fromEntries(given) };
}
